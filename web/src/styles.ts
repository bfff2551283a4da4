// In the order of the cascade: the design system, the games' shared parts, then the screens.
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./kit/stage.css";
import "./kit/cards.css";
import "./kit/dock.css";
import "./app/page.css";
import "./home/home.css";
import "./lobby/lobby.css";
import "./table/table.css";
import "./table/panels.css";
import "./table/ending.css";
import "./replay/replay.css";
import "./story/story.css";
import "./talk/talk.css";
import "./rules/rules.css";

// The home page shows each game in its own colours.
import.meta.glob("./games/*/theme.css", { eager: true });
