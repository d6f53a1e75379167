// Dice notation, as rules/notation.py reads it. One list of examples tests both.

const MAX_DICE = 1000;
const MAX_SIDES = 1000;
const MAX_NUMBER = 1_000_000;
const MAX_LENGTH = 200;
const DICE = /^(\d+)? ?d(\d+|%)(?: ?k([hl]?)(\d*))?$/;
const EXAMPLES = "Write it like 5d6, d20, 2d6+3 or 4d6kh3.";

export class BadNotation extends Error {}

/** Numbers from the uneven end of the generator's range are drawn again, so no face is favoured. */
export function fairFace(sides) {
  const limit = 2 ** 32 - (2 ** 32 % sides);
  const drawn = new Uint32Array(1);
  do crypto.getRandomValues(drawn);
  while (drawn[0] >= limit);
  return (drawn[0] % sides) + 1;
}

/** {dice, faces, sides, dropped, total}; `dropped` are the positions that the total leaves out. */
export function rollNotation(text, face = fairFace) {
  const { terms, modifier } = parse(text);
  const roll = { dice: tidyNotation(text), faces: [], sides: [], dropped: [], total: modifier };
  for (const { count, sides, keep, lowest, sign } of terms) {
    const faces = Array.from({ length: count }, () => face(sides));
    const bestFirst = [...faces.keys()].sort((a, b) => (faces[b] - faces[a]) * (lowest ? -1 : 1));
    const leftOut = new Set(bestFirst.slice(keep));
    faces.forEach((value, position) => {
      if (leftOut.has(position)) roll.dropped.push(roll.faces.length);
      else roll.total += sign * value;
      roll.faces.push(value);
      roll.sides.push(sides);
    });
  }
  return roll;
}

function parse(text) {
  if (text.length > MAX_LENGTH) throw new BadNotation(`Dice notation can have ${MAX_LENGTH} characters.`);
  const tidy = text.toLowerCase().replace(/[−–]/g, "-").trim().replace(/\s+/g, " ");
  const pieces = (/^[+-]/.test(tidy) ? tidy : `+${tidy}`).split(/ ?([+-]) ?/);
  const terms = [];
  let modifier = 0;
  for (let at = 1; at < pieces.length; at += 2) {
    const sign = pieces[at] === "+" ? 1 : -1;
    const piece = pieces[at + 1];
    if (DICE.test(piece)) terms.push(term(piece, sign));
    else if (!/^\d+$/.test(piece)) throw new BadNotation(`That is not dice notation. ${EXAMPLES}`);
    else if (Number(piece) > MAX_NUMBER) throw new BadNotation("A number to add or take away can be 1,000,000 at most.");
    else modifier += sign * Number(piece);
  }
  if (!terms.length) throw new BadNotation(`That has no dice in it. ${EXAMPLES}`);
  if (terms.reduce((sum, { count }) => sum + count, 0) > MAX_DICE) {
    throw new BadNotation("One roll can have 1,000 dice at most.");
  }
  return { terms, modifier };
}

function term(piece, sign) {
  const [, many = "1", kind, which, kept] = piece.match(DICE);
  const count = Number(many);
  const sides = kind === "%" ? 100 : Number(kind);
  const keep = kept === undefined ? count : Number(kept || "1");
  if (count < 1) throw new BadNotation("That rolls no dice. Roll at least 1.");
  if (sides < 1 || sides > MAX_SIDES) throw new BadNotation("A die has 1 to 1,000 sides.");
  if (keep < 1 || keep > count) throw new BadNotation("That must keep at least 1 die, and no more than it rolls.");
  return { count, sides, keep, lowest: which === "l", sign };
}

export function tidyNotation(text) {
  const { terms, modifier } = parse(text);
  const dice = terms.map(({ count, sides, keep, lowest, sign }) => {
    const kept = keep < count ? `k${lowest ? "l" : "h"}${keep}` : "";
    return `${sign > 0 ? "+" : "-"}${count}d${sides}${kept}`;
  });
  return dice.join("").replace(/^\+/, "") + (modifier > 0 ? `+${modifier}` : modifier || "");
}
