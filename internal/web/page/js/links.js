// Share links. The game is in the fragment, which a browser sends to no server:
// #game=VERSION.DATA, where DATA is JSON, compressed with zlib, in base64url.

/** @import { Shared } from "./types.js" */
import { isShared } from "./validate.js";

const VERSION = 1;
const MOST_BYTES = 2 << 20;
export const LINK_PREFIX = "#game=";

/** @param {Shared} game */
export async function linkTo(game) {
  const packed = new Blob([JSON.stringify(game)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(`${LINK_PREFIX}${VERSION}.${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location.href).href;
}

/**
 * @param {string} fragment
 * @returns {Promise<Shared>}
 */
export async function readLink(fragment) {
  const [version, data] = fragment.slice(LINK_PREFIX.length).split(".");
  if (Number(version) > VERSION) throw new Error("this link comes from a newer version of Nonet");
  const game = Number(version) === VERSION && (await unpack(data).catch(() => undefined));
  if (!isShared(game)) throw new Error("this link is damaged or cut short; your saved games are untouched");
  return { title: game.title.slice(0, 100), puzzle: game.puzzle, cells: game.cells, seconds: game.seconds };
}

/** @param {string} data */
async function unpack(data) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  let length = 0;
  const bounded = new TransformStream({
    transform(chunk, controller) {
      length += chunk.length;
      if (length > MOST_BYTES) throw new RangeError("the link holds too much");
      controller.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
}
