const paths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4 10-10",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  speak: "M3 10v4h4l8 5V5l-8 5zM7 14l1 6M18 9c2 2 2 4 0 6",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  notebook: "M6 3h13v18H6zM4 8h4M4 16h4M11 8h5M11 12h5",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  story: "M5 6h14M5 10h14M5 14h14M5 18h8",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
  covered: "M3 9c5 7 13 7 18 0M12 15v3M7 13l-2 3M17 13l2 3",
  bell: "M5 17c2-2 1-5 2-8s9-5 10 0 0 6 2 8zM10 20h4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  clock: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3 2",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  skip: "M5 5l10 7-10 7zM19 5v14",
  bot: "M5 9h14v10H5zM12 9V5M11 4h2M9 13v2M15 13v2M2 13v2M22 13v2",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21c1-8 15-8 16 0",
  away: "M19 15A8 8 0 019 4a8.5 8.5 0 1010 11z",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  link: "M10 14l4-4M11 7l2-2a4 4 0 016 6l-2 2M13 17l-2 2a4 4 0 01-6-6l2-2",
  phone: "M7 2h10v20H7zM11 18h2",
  tv: "M3 5h18v12H3zM8 21h8",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  home: "M3 11l9-8 9 8M6 9v12h12V9",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  again: "M20 12a8 8 0 11-3-6.2M18 2v5h-5",
  send: "M3 11l18-8-7 18-3-8z",
  settings: "M4 7h8M16 7h4M14 4v6M4 17h4M12 17h8M10 14v6",
  info: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 11v6M12 7v.5",
  cards: "M9 4h10v15H9zM9 7L4 8.5 7.5 21l6-2",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  flag: "M6 21V4h13l-3 4 3 4H6",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
