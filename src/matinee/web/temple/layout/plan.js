// Where everything lies. The journey climbs the picture: jungle, temple, mine, and the gorge against the sky.

import { FIGURES, PLANKS } from "../ids.js";
import { boxAround, middleOf, shifted } from "./geometry.js";
import { layTrack } from "./track.js";

/** @typedef {import("../../lib/types.js").BoardData} BoardData */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Box} Box */
/** @typedef {import("./track.js").Track} Track */
/**
 * @typedef {object} Field
 * @property {string} id
 * @property {Box} box
 * @property {boolean} round
 * @property {(seat: number, figure: number) => Point} [slot] Where a piece stands, on a field that holds many.
 */
/** @typedef {ReturnType<typeof planBoard>} Plan */

export const TILE = 80;
export const STONE = 68;
export const WALL = 34;
const STRIP = 104;
const SLOT = 66;
const PLACE = { width: 212, height: 176 };
const BAY = { width: 116, height: 104 };
const SKY = 440;
const ROOF = 190;
const MARGIN = 22;

/**
 * @param {{from: string, fields: string[], to: string}[]} shortcuts
 * @param {string[]} main
 */
function chainsOf(main, shortcuts) {
  return [main, ...shortcuts.map(({ from, fields, to }) => [from, ...fields, to])];
}

/** @param {string[][]} chains */
const countOf = (chains) => new Set(chains.flat()).size;

/**
 * The temple's walls, its tiles and the doorway strip round its lower right corner.
 * @param {BoardData} board
 * @param {Point} corner Top right.
 */
function planHall({ temple }, corner) {
  const width = Math.max(temple.columns, 5) * TILE + 2 * WALL;
  const height = Math.max(temple.rows, 6) * TILE + 2 * WALL;
  const walls = { x: corner.x - STRIP - width, y: corner.y, width, height };
  const floor = boxAround(middleOf(walls), temple.columns * TILE, temple.rows * TILE);
  /** @type {{name: string, kind: string, column: number, row: number, x: number, y: number}[]} */
  const tiles = temple.fields.map((/** @type {any} */ { id, kind, column, row }) => ({
    name: id,
    kind,
    column,
    row,
    x: floor.x + (column + 0.5) * TILE,
    y: floor.y + (row + 0.5) * TILE,
  }));
  const doorway = boxAround({ x: corner.x - STRIP / 2, y: corner.y + height + STRIP / 2 }, STRIP);
  return { walls, floor, tiles, doorway };
}

/**
 * Even seats queue along the foot of the temple, odd ones up its side.
 * @param {Box} doorway
 * @returns {Field["slot"]}
 */
const doorwaySlots = (doorway) => (seat, figure) => {
  const group = Math.floor(seat / 2);
  const offset =
    seat % 2 === 0
      ? { x: -(3.2 - figure + group * 3.2) * SLOT, y: 6 }
      : { x: 0, y: -(2.9 - figure + group * 3.1) * 88 };
  return shifted(middleOf(doorway), offset);
};

/**
 * A ledge with room for every seat's three figures.
 * @param {string} id
 * @param {Box} box
 * @param {number} across Seats side by side.
 * @returns {Field}
 */
function ledge(id, box, across) {
  /** @type {Field["slot"]} */
  const slot = (seat, figure) => ({
    x: box.x + (box.width / across) * ((seat % across) + 0.5) + (figure - 1) * SLOT,
    y: box.y + 50 + Math.floor(seat / across) * 90,
  });
  return { id, box, round: false, slot };
}

/**
 * @param {number} width
 * @param {number} players
 * @param {number} ground The level of the cliffs' foot.
 */
function planBridge(width, players, ground) {
  const across = players > 2 ? 2 : 1;
  const size = { width: across * (FIGURES.length * SLOT + 8) + 8, height: 190 };
  const span = Math.min(width - 2 * size.width - 2 * MARGIN, 760);
  const y = ground - size.height - 46;
  const bank = { x: MARGIN, y, ...size };
  const safe = { x: MARGIN + size.width + span, y, ...size };
  const left = bank.x + bank.width;
  /** @type {(share: number) => Point} */
  const deck = (share) => ({ x: left + span * share, y: y + 62 + 190 * share * (1 - share) });
  const planks = PLANKS.map((_, index) => deck(0.155 + index * 0.23));
  return { bank, safe, deck, planks, across };
}

/**
 * @param {string} area
 * @param {Track} track
 * @param {Point} origin
 * @param {string[]} except
 * @returns {Field[]}
 */
function stones(area, track, origin, except) {
  return [...track.spots]
    .filter(([name]) => !except.includes(name))
    .map(([name, spot]) => ({
      id: `${area}:${name}`,
      box: boxAround(shifted(spot, origin), STONE),
      round: true,
    }));
}

/**
 * @param {Track} track
 * @param {Point} origin
 * @param {number} seat
 * @returns {Field[]}
 */
function wayFields(track, origin, seat) {
  const places = ["club", "palace"].map((name, index) => {
    const box = { ...track.ends[index], ...shifted(track.ends[index], origin) };
    /** @type {Field["slot"]} */
    const slot = (_, figure) => ({ x: middleOf(box).x + (figure - 1) * SLOT, y: box.y + box.height - 44 });
    return { id: `way-${seat}:${name}`, box, round: false, slot };
  });
  return [places[0], ...stones(`way-${seat}`, track, origin, ["club", "palace"]), places[1]];
}

/**
 * @param {BoardData} board
 * @param {number} players
 * @param {"wide" | "tall"} shape
 */
export function planBoard(board, players, shape) {
  const wide = shape === "wide";
  const wayChains = chainsOf(["club", ...board.way.track, "palace"], board.way.shortcuts);
  const mineChains = chainsOf(["start", ...board.mine.track], board.mine.shortcuts);
  const wayArea = 72_000 + countOf(wayChains) * 12_400;
  const mineArea = 90_000 + countOf(mineChains) * 17_000;
  const hallSize = planHall(board, { x: 0, y: 0 });
  const hallWidth = hallSize.walls.width + STRIP;
  const hallHeight = hallSize.walls.height + STRIP;

  // In the wide picture the temple's roof rises beside the bridge; in the tall one the bridge spans both.
  const bridgeWidth = players > 2 ? 1330 : 940;
  const area = players * wayArea + mineArea + hallWidth * hallHeight + bridgeWidth * SKY;
  const least = wide ? bridgeWidth + hallWidth : Math.max(bridgeWidth, hallWidth + 520);
  const width = Math.round(Math.max(least + MARGIN, Math.sqrt(area * (wide ? 1.4 : 0.8))));
  const mineWidth = width - hallWidth - 3 * MARGIN;
  const hallTop = wide ? ROOF : SKY + ROOF / 2;

  const bays = { columns: 2, rows: Math.ceil(players / 2) };
  const station = { width: bays.columns * BAY.width + 12, height: bays.rows * BAY.height + 16 };
  const mineOrigin = { x: MARGIN, y: SKY + 14 };
  const mine = layTrack({
    chains: mineChains,
    leaps: {},
    width: mineWidth,
    height: Math.max(mineArea / mineWidth, hallTop + hallHeight - mineOrigin.y, 380),
    size: STONE + 16,
    step: 100,
    ends: () => [
      { x: mineWidth - station.width, y: 22, ...station },
      boxAround({ x: 120, y: 92 }, STONE + 30),
    ],
  });
  const hall = planHall(board, { x: width - MARGIN, y: hallTop });
  const jungleTop = Math.max(mineOrigin.y + mine.height, hallTop + hallHeight) + MARGIN;

  const columns = wide || players < 4 ? players : 2;
  const wayWidth = (width - MARGIN) / columns - MARGIN;
  const way = layTrack({
    chains: wayChains,
    leaps: board.way.danger,
    width: wayWidth,
    height: Math.max(wayArea / wayWidth, wayWidth < 700 ? 400 : 280),
    size: STONE + 8,
    step: 82,
    ends: (height) => [
      { x: 12, y: height - PLACE.height - 12, ...PLACE },
      { x: wayWidth - PLACE.width - 12, y: 12, ...PLACE },
    ],
  });
  const ways = Array.from({ length: players }, (_, seat) => ({
    x: MARGIN + (seat % columns) * (wayWidth + MARGIN),
    y: jungleTop + 2 * MARGIN + Math.floor(seat / columns) * (way.height + MARGIN),
    width: wayWidth,
    height: way.height,
  }));
  const height = ways[players - 1].y + way.height + MARGIN;
  const bridge = planBridge(wide ? width - hallWidth - MARGIN : width, players, SKY);

  const start = { ...mine.ends[0], ...shifted(mine.ends[0], mineOrigin) };
  /** @type {Field["slot"]} */
  const bay = (seat) => ({
    x: start.x + 6 + ((seat % 2) + 0.5) * BAY.width,
    y: start.y + 16 + (Math.floor(seat / 2) + 0.5) * BAY.height,
  });
  /** @type {Field[]} */
  const fields = [
    ...ways.flatMap((box, seat) => wayFields(way, box, seat)),
    { id: "temple:doorway", box: hall.doorway, round: false, slot: doorwaySlots(hall.doorway) },
    // Nobody rests on an exit, so every exit stands for the same field: out, and into the car.
    ...hall.tiles.map((tile) => ({
      id: `temple:${tile.kind === "exit" ? "exit" : tile.name}`,
      box: boxAround(tile, TILE - 4),
      round: false,
    })),
    { id: "mine:start", box: start, round: false, slot: bay },
    ...stones("mine", mine, mineOrigin, ["start"]),
    ledge("bridge:bank", bridge.bank, bridge.across),
    ...PLANKS.map((name, index) => ({
      id: `bridge:${name}`,
      box: boxAround(bridge.planks[index], 78, 76),
      round: false,
    })),
    ledge("bridge:safe", bridge.safe, bridge.across),
  ];
  const mineBox = { ...mineOrigin, width: mineWidth, height: mine.height };
  const bounds = { x: 0, y: 0, width, height };
  return { bounds, ground: SKY, jungleTop, way, ways, hall, mine, mineBox, start, bridge, fields };
}
