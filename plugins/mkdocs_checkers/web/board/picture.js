// A board as it stands, with its marks and arrows, drawn on a canvas in the page's own colours.

import { find, findAll } from "../page/dom.js";

const [SIDE, EDGE, LEADING, MOST_LINES] = [960, 12, 46, 6];
const CROWN = "M-.22-.16l.12.1.1-.17.1.17.12-.1-.05.22h-.34zM-.17.09h.34v.06h-.34z";

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * @param {HTMLElement} board
 * @param {string} caption
 */
export function drawPicture(board, caption) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const font = (pen.font = "32px system-ui, sans-serif");
  const turn =
    "fen" in board.dataset ? `${board.querySelector(".ck-turn")?.textContent ?? ""}` : "";
  const lines = [...wrapped(pen, caption), turn].filter(Boolean);
  const width = (canvas.width = SIDE + 2 * EDGE);
  canvas.height = width + (lines.length && (lines.length + 0.5) * LEADING);

  fill(pen, "#fff", `M0 0H${width}V${canvas.height}H0z`);
  fill(pen, colourOf(board, "--ck-edge"), `M0 0H${width}V${width}H0z`);
  Object.assign(pen, { font, textAlign: "center", fillStyle: "#222" });
  lines.forEach((line, row) => pen.fillText(line, width / 2, width + (row + 1) * LEADING, SIDE));

  // From here on, a square is one unit wide.
  const grid = find(board, "[role=grid]");
  const size = grid.children.length;
  pen.setTransform(SIDE / size, 0, 0, SIDE / size, EDGE, EDGE);
  fill(pen, colourOf(board, "--ck-light"), `M0 0H${size}V${size}H0z`);
  const whole = grid.getBoundingClientRect();
  for (const cell of findAll(grid, "[data-square]")) {
    const { x, y } = cell.getBoundingClientRect();
    const [column, row] = [x - whole.x, y - whole.y].map((at) => (at / whole.width) * size);
    pen.save();
    pen.translate(Math.round(column) + 0.5, Math.round(row) + 0.5);
    drawSquare(pen, cell, "numbers" in board.dataset);
    pen.restore();
  }
  if ("flipped" in board.dataset) pen.transform(-1, 0, 0, -1, size, size);
  for (const shape of board.querySelectorAll(".ck-frame > svg > g > *")) drawArrow(pen, shape);
  return canvas;
}

/**
 * @param {Pen} pen
 * @param {HTMLElement} cell
 * @param {boolean} numbered
 */
function drawSquare(pen, cell, numbered) {
  const { backgroundColor, backgroundImage } = getComputedStyle(cell);
  const [mark] = /rgba?\(.*?\)/.exec(backgroundImage) ?? [];
  for (const colour of [backgroundColor, mark]) if (colour) fill(pen, colour, "M-.5-.5h1v1h-1z");
  const { piece, square } = cell.dataset;
  if (piece) {
    const king = piece === piece.toUpperCase();
    fill(pen, colourOf(cell, "--rim"), disc(0.38, 0.04));
    fill(pen, colourOf(cell, "--rim"), disc(0.38, -0.02));
    fill(pen, colourOf(cell, "--face"), disc(0.365, -0.02));
    if (king) fill(pen, colourOf(cell, "--crown"), CROWN);
    Object.assign(pen, {
      strokeStyle: colourOf(cell, king ? "--crown" : "--ring"),
      lineWidth: 0.02,
    });
    for (const radius of king ? [0.31] : [0.16, 0.27]) pen.stroke(new Path2D(disc(radius, -0.02)));
  }
  if (!numbered) return;
  pen.scale(0.01, 0.01); // A browser may refuse type that is less than a unit high.
  Object.assign(pen, { font: "600 20px system-ui", textAlign: "left", fillStyle: "#fff" });
  pen.fillText(`${square}`, -48, -32);
}

/**
 * @param {Pen} pen
 * @param {Element} shape An arrow, or a ring around a square.
 */
function drawArrow(pen, shape) {
  if (getComputedStyle(/** @type {Element} */ (shape.parentNode)).display === "none") return;
  const { fill: colour, stroke, strokeWidth } = getComputedStyle(shape);
  const [cx, cy, r] = ["cx", "cy", "r"].map((name) => Number(shape.getAttribute(name)));
  const outline = shape.getAttribute("d") ?? disc(r, 0);
  pen.save();
  pen.translate(cx, cy);
  for (const { matrix } of /** @type {SVGPathElement} */ (shape).transform.baseVal)
    pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  if (colour !== "none") fill(pen, colour, outline);
  Object.assign(pen, { strokeStyle: stroke, lineWidth: parseFloat(strokeWidth) });
  pen.stroke(new Path2D(outline));
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {string} text
 */
function wrapped(pen, text) {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (pen.measureText(longer).width > SIDE) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} outline An SVG path.
 */
function fill(pen, colour, outline) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(outline));
}

/**
 * @param {number} radius
 * @param {number} y
 */
function disc(radius, y) {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${-radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/**
 * @param {Element} element
 * @param {string} name A custom property.
 */
function colourOf(element, name) {
  return getComputedStyle(element).getPropertyValue(name);
}
