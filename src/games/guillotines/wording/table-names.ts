export const TABLE_NAMES = [
  "Gilded Offshore Hostile Velvet Leveraged Tax-Free Platinum Inherited Discreet Private Bulletproof Marble Vintage Diamond Insider Imperial Exclusive Laundered Untaxed Obscene",
  "Yacht Merger Gala Bunker Dividend Buyout Penthouse Loophole Banquet Bailout Island Fortune Monopoly Vault Summit Chateau Portfolio Dynasty Windfall Lobby",
].map((words) => words.split(" "));
