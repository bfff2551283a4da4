import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { complain } from "../net/api";
import { useLoaded } from "./hooks";
import { Loading } from "./Page";

/** A page that is fetched when it is first opened. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  return function Lazy(props: Props) {
    const { value, error } = useLoaded(load, []);
    return value ? <value.default {...props} /> : <Loading error={error} />;
  };
}

/** The same for a sheet. If it cannot be fetched, he is told so and stays where he is. */
export function lazySheet<Props extends { onClose: () => void }>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return function LazySheet(props: Props) {
    const { value, error } = useLoaded(load, []);
    useEffect(() => {
      if (!error) return;
      complain(error);
      props.onClose();
    }, [error]);
    return value ? <value.default {...props} /> : null;
  };
}
