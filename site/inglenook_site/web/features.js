// The page's features, one line each. Each adds its routes and listeners as it is imported.
// Keep them small, and `import()` anything big when it is first used.
import "./language-menu.js";
import "./lobby.js";
import "./back.js";
import "./keeping/shelf.js";
import "./post.js";
import "./lab-route.js";
import "./learn.js";
import "./offline/offline.js";
import "./rooms/feature.js";
import "./rooms/stories.js";
import "./offline/home-screen.js";
import "./tv.js";
