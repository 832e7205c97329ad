/** Put at the top of offline.js by the build. `files` has each file's integrity, and `rare` is the one that a first visit can do without. */
declare const RELEASE: { version: string; files: Record<string, string>; rare: string };
