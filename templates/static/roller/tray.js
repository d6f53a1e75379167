// The dice in the tray, and what each control does to them. Nothing here touches the page.

import { fairFace, rollNotation } from "./notation.js";

export const MOST_DICE = 20;
const MOST_RECENT = 20;

// A tray is remembered as it stands, so later versions must go on reading this shape.
export const NEW_TRAY = {
  count: 5,
  odd: false, // the last die is red
  notation: "", // if set, it is rolled in place of the plain dice
  covered: false,
  roll: null, // {dice, faces, sides, dropped, total, odd, number}; `number` counts rerolls
  held: [],
  recent: [], // newest first; a roll that was never uncovered is {secret: true}
};

export const allHeld = (tray) => !tray.notation && tray.held.length === tray.count;

export function rolled(tray) {
  const roll = tray.notation ? rollNotation(tray.notation) : plainRoll(tray);
  const recent = [tray.covered ? { secret: true } : roll, ...tray.recent].slice(0, MOST_RECENT);
  return { ...tray, roll, recent };
}

function plainRoll({ count, held, roll, odd }) {
  const face = (_, position) => (held.includes(position) ? roll.faces[position] : fairFace(6));
  const faces = Array.from({ length: count }, face);
  const total = faces.reduce((sum, value) => sum + value);
  const number = held.length ? roll.number + 1 : 1;
  return { dice: "", faces, sides: faces.map(() => 6), dropped: [], total, odd, number };
}

export function toggledHold(tray, position) {
  const others = tray.held.filter((held) => held !== position);
  return { ...tray, held: tray.held.includes(position) ? others : [...others, position] };
}

/** Change the count, the red die or the notation. The new dice have not been rolled. */
export const withOtherDice = (tray, changes) => ({ ...tray, ...changes, roll: null, held: [] });

export function toggledCover(tray) {
  const [last, ...earlier] = tray.recent;
  const revealed = tray.covered && tray.roll && last?.secret;
  return { ...tray, covered: !tray.covered, recent: revealed ? [tray.roll, ...earlier] : tray.recent };
}
