import { required } from "../../../engine/result.ts";
import type { Asset, Category } from "../content/assets.ts";
import { categoryOf } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { assetName, BOXES, cardFacts } from "../content/box.ts";
import { type Card, SPECIAL_NAMES, type Suit } from "../content/cards.ts";
import { ROLES, type Role } from "../content/roles.ts";

/** Each icon is the likeness of the emoji that the text uses. Every colour takes black ink. */
export const SUIT_ART: Readonly<
  Record<Suit, { readonly icon: string; readonly colour: string }>
> = {
  lightning: { icon: "power-lightning", colour: "#5fd068" },
  diamonds: { icon: "cut-diamond", colour: "#c194f5" },
  dishes: { icon: "radar-dish", colour: "#ffa988" },
  bombs: { icon: "unlit-bomb", colour: "#ffe63b" },
  locks: { icon: "padlock", colour: "#63b8ff" },
};

const CATEGORY_ICONS = [
  "speed-boat",
  "megaphone",
  "greek-temple",
  "crossed-swords",
  "queen-crown",
];

/** In the order of the built-in box. */
const ASSET_ICONS = [
  ["island", "speed-boat", "rocket", "commercial-airplane", "submarine"],
  ["shaking-hands", "brain", "thumb-up", "newspaper", "capitol"],
  [
    "modern-city",
    "frozen-body",
    "receive-money",
    "family-tree",
    "graduate-cap",
  ],
  ["tank", "satellite", "water-drop", "piggy-bank", "war-pick"],
  ["castle", "diamond-ring", "mona-lisa", "soccer-ball", "quill-ink"],
].flat();

/** The Special Actions and then the Crises, in the order of the built-in box. */
const SUITLESS_ICONS = [
  "magnifying-glass",
  "domino-mask",
  "rolling-dices",
  "robot-golem",
  "biohazard",
  "falling",
  "wildfires",
  "flood",
  "cultist",
  "damaged-house",
  "wheat",
  "oil-drum",
  "leak",
  "light-bulb",
  "sun",
];

export const ROLE_ICONS: Readonly<Record<Role, string>> = {
  banker: "money-stack",
  scamArtist: "spy",
  gangster: "fedora",
  speculator: "vulture",
  powerBroker: "scales",
  celebrity: "round-star",
  lobbyist: "public-speaker",
  bagman: "briefcase",
  taxExile: "palm-tree",
};

export function shortRoleName(role: Role): string {
  return ROLES[role].name.replace("Disaster ", "").toUpperCase();
}

export function categoryIcon(category: Category): string {
  return required(CATEGORY_ICONS[category], "category's icon");
}

const BUILT_IN = BOXES.latest;
const BUILT_IN_ASSETS = Object.values(BUILT_IN.assetNames);
const BUILT_IN_SUITLESS = [
  ...Object.values(SPECIAL_NAMES),
  ...BUILT_IN.contents.crises.map(({ name }) => name),
];

/** An Asset that the built-in box does not have gets its category's icon. */
export function assetIcon(box: Box, asset: Asset): string {
  return (
    ASSET_ICONS[BUILT_IN_ASSETS.indexOf(assetName(box, asset))] ??
    categoryIcon(categoryOf(asset))
  );
}

export function suitlessIcon(box: Box, card: Card): string {
  return (
    SUITLESS_ICONS[BUILT_IN_SUITLESS.indexOf(cardFacts(box, card).name)] ??
    "flame"
  );
}
