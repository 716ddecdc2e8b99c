// Saves a replay as a picture or an animation.

/** Of each game's part of a picture, in pixels. */
const PICTURE = { width: 400, height: 490, board: 360 };
/** Each frame is held until all are encoded, and a longer game is too long to watch in a post. */
const MOST_GIF_SECONDS = 60;
const FRAME_MS = { usual: 500, last: 2000 };

/** @param {PageData} data @param {number} second @param {number} mostCells @param {number} scale */
async function pictureOf({ games, words, last }, second, mostCells, scale) {
  const figures = games.map(drawFigure);
  figures.forEach((figure, i) => drawSecond(figure, games[i], second, mostCells));
  const clock = element("p", "", filled(words.clock, second, last));
  const body = element("body", "picture", element("div", "games", ...figures), clock);
  // An image sees nothing of the page, so it gets its own copy of the styles and the symbols.
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  const style = shape("style", {}, ...rules.map(({ cssText }) => cssText));
  const symbols = shape("defs", {}, ...pick(".symbols", Element).cloneNode(true).childNodes);
  const size = { width: PICTURE.width * games.length, height: PICTURE.height };
  const svg = shape("svg", size, style, symbols, shape("foreignObject", size, body));
  const text = encodeURIComponent(new XMLSerializer().serializeToString(svg));
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${text}` });
  await image.decode();
  const [width, height] = [size.width * scale, size.height * scale];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** @param {string} download The file's name. @param {string} href */
const save = (download, href) => Object.assign(element("a", ""), { download, href }).click();

/** @param {PageData} data @param {number} second @param {number} mostCells */
async function savePng(data, second, mostCells) {
  save(`snake-${second}.png`, (await pictureOf(data, second, mostCells, 2)).toDataURL());
}

/** @param {PageData} data @param {number} mostCells
 * @param {NonNullable<PlayerOptions["loadGif"]>} load @returns The reason, if it refuses. */
async function saveGif(data, mostCells, load) {
  const { last, words } = data;
  if (last > MOST_GIF_SECONDS) return filled(words.gif_too_long, last, MOST_GIF_SECONDS);
  const { encode } = await load();
  const frames = [];
  for (let second = 0; second <= last; second++) {
    const delay = second < last ? FRAME_MS.usual : FRAME_MS.last;
    frames.push({ data: await pictureOf(data, second, mostCells, 1), delay });
  }
  const { width, height } = frames[0].data;
  save("snake.gif", URL.createObjectURL(await encode({ width, height, frames, format: "blob" })));
}
