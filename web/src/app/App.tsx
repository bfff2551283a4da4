import { useErrorBoundary } from "preact/hooks";
import { Home } from "../home/Home";
import { Reading } from "../kit/reading";
import { Claim } from "../lobby/Join";
import { server } from "../net/server";
import { ReplayPage } from "../replay/ReplayPage";
import { openedFile } from "../replay/source";
import { RulesPage } from "../rules/Rulebook";
import { TablePage } from "../table/TablePage";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Toasts } from "../ui/toast";
import { codeIn } from "./code";
import { lazy } from "./Lazy";
import { Notice } from "./Page";
import { route } from "./routes";

const CareerPage = lazy(() => import("../career/CareerPage"));
const HousePage = lazy(() => import("../house/HousePage"));
const PrintPage = lazy(() => import("../printing/PrintPage"));
const ReviewPage = lazy(() => import("../review/ReviewPage"));
const DailyPage = lazy(() => import("../daily/DailyPage"));

function Routed() {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const [page, id = "", rest = ""] = route.value;
  if (crash) {
    return (
      <Notice says={t("app-crashed")}>
        <Button onClick={() => location.reload()}>{t("app-retry")}</Button>
      </Notice>
    );
  }
  if (page === "t" && codeIn(id)) return <TablePage code={codeIn(id)} as={rest} />;
  if (page === "move") return <Claim code={codeIn(id)} ticket={rest} />;
  if ((page === "r" && id) || (page === "file" && openedFile.value)) return <ReplayPage id={id} moment={rest} />;
  if (page === "review" && (id || openedFile.value)) return <ReviewPage id={id} seat={Number(rest) || 0} />;
  if (page === "rules" && server.value.games.some((game) => game.id === id)) return <RulesPage game={id} />;
  if (page === "house") return <HousePage parts={route.value.slice(1)} />;
  if (page === "print") return <PrintPage game={id} options={rest} />;
  if (page === "record") return <CareerPage game={id} />;
  if (page === "daily") return <DailyPage game={id} date={rest} />;
  return <Home />;
}

export function App() {
  return (
    <>
      <Routed key={route.value.join("/")} />
      <Reading />
      <Toasts />
    </>
  );
}
