// What a site's page says of itself: see site/pages.py.

/** Where its Python is. `archives` are files in `folder`, by the module that each brings. */
type Setup = { folder: string; stdlib: string; archives: Record<string, string> };
/** A view as it is before Python is up, and its HTML after each press of Next. */
type Waiting = { classes: string[]; frame: Frame; steps: string[] };
type About = { notebook: string; app: string; python: Setup; views: Waiting[] };
