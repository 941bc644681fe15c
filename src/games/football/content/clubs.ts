/** A club, and the set of cards that is named after it. */
interface ClubSet {
  readonly name: string;
  /** Three letters, for where the name will not fit. */
  readonly code: string;
  /** Shirt and trim. */
  readonly colours: readonly [string, string];
  readonly stadium: string;
  readonly manager: string;
  /** A goalkeeper, four defenders, four midfielders and two forwards. */
  readonly players: readonly string[];
}

function club(
  name: string,
  code: string,
  colours: readonly [string, string],
  stadium: string,
  manager: string,
  players: string,
): ClubSet {
  return { name, code, colours, stadium, manager, players: players.split(" ") };
}

/** All invented. Saved games name cards by their place here, so the order must never change. */
export const CLUBS: readonly ClubSet[] = [
  club(
    "Ashgrove Athletic",
    "ASH",
    ["#c62828", "#ffffff"],
    "Cinder Lane",
    "Grimwade",
    "Mittens Oakhurst Bulstrode Crumb Thackery Dabney Pellow Quill Sparrowby Flint Rocketti",
  ),
  club(
    "Bullion Rovers",
    "BUL",
    ["#f2b705", "#1b1b1b"],
    "The Vault",
    "Goldsworth",
    "Lockbox Ingotson Karatz Sterlow Guinea Florin Ducatti Shekell Tanner Midasso Nuggett",
  ),
  club(
    "Caviar City",
    "CAV",
    ["#1b1b1b", "#d9d9d9"],
    "Sturgeon Park",
    "Belugov",
    "Blini Osetra Sevruga Roebuck Brine Canapez Tartine Crouton Fizzwick Oysterley Truffaldo",
  ),
  club(
    "Dividend Town",
    "DIV",
    ["#1565c0", "#ffffff"],
    "Yield Road",
    "Couponi",
    "Buffer Bondsey Giltedge Accrue Parvalue Ledgerly Tallis Quarterman Exdiv Bonusso Windfall",
  ),
  club(
    "Eelmarsh United",
    "EEL",
    ["#2e7d32", "#f2e8c9"],
    "The Wallow",
    "Mudlark",
    "Dredger Sluice Reedham Bogdale Peatling Elver Wrigglow Teal Snipe Pikestaff Heronshaw",
  ),
  club(
    "Foghorn Albion",
    "FOG",
    ["#78909c", "#102a43"],
    "Murk Meadow",
    "Bellows",
    "Lanterne Hawser Bollard Capstan Keelson Mistral Drizzell Haar Buoyle Klaxon Beaconi",
  ),
  club(
    "Gravy Wanderers",
    "GRA",
    ["#6d4c41", "#ffcc80"],
    "The Boat",
    "Dumpling",
    "Ladle Brisket Suet Crackling Marrow Parsnipp Stockpot Giblet Yorkie Sizzler Mustardo",
  ),
  club(
    "Hedgefund Harriers",
    "HED",
    ["#00897b", "#ffffff"],
    "Leverage Lane",
    "Shortsell",
    "Stoploss Privet Boxwood Collar Straddle Arbitrago Quant Swapp Margino Bullrun Alphonze",
  ),
  club(
    "Ironside Forge",
    "IRO",
    ["#37474f", "#ff7043"],
    "The Furnace",
    "Smelter",
    "Girder Anvil Rivett Clinker Slagg Tongs Weldon Sprockett Piston Hammerby Sparkes",
  ),
  club(
    "Jackpot Rangers",
    "JAC",
    ["#8e24aa", "#ffd54f"],
    "Fortune Fields",
    "Croupier",
    "Banco Deuce Trey Ante Kitty Roulet Shuffleby Tombola Wagerman Acehigh Bingo",
  ),
  club(
    "Kipper Bay",
    "KIP",
    ["#ef6c00", "#0d2b45"],
    "The Smokehouse",
    "Trawlerson",
    "Netley Haddow Winkle Limpet Barnacle Sprat Whelk Pilchard Dabb Harpoon Marlini",
  ),
  club(
    "Loophole Lions",
    "LOO",
    ["#fdd835", "#283593"],
    "Smallprint Park",
    "Quibble",
    "Caveat Proviso Tort Waiver Affidavy Clauson Codicil Footnote Alibi Dodger Scotfree",
  ),
  club(
    "Monocle Villa",
    "MON",
    ["#7b1f3a", "#9fd3f2"],
    "The Drawing Room",
    "Ponsonby",
    "Butlerby Spats Cravat Waistcote Tweedy Fauntle Dandridge Toffington Crumpet Dashwell Bounder",
  ),
  club(
    "Nepotism North End",
    "NEP",
    ["#ffffff", "#1a237e"],
    "Uncle's Ground",
    "Grandpere",
    "Godson Cousins Inlaw Stepney Kinsman Nephew Junior Scion Heirloom Sonny Dauphin",
  ),
  club(
    "Offshore Orient",
    "OFF",
    ["#00acc1", "#fff8e1"],
    "The Haven",
    "Nominee",
    "Shellco Atoll Reefton Lagoona Palmtree Yachtley Marina Hammock Daiquiri Speedboat Tycoono",
  ),
  club(
    "Pudding Palace",
    "PUD",
    ["#ec407a", "#fff3e0"],
    "The Basin",
    "Crumble",
    "Treacle Duff Stodge Sago Tapioca Trifle Custardi Syllabub Junket Flambeau Brulee",
  ),
  club(
    "Quarry Hotshots",
    "QUA",
    ["#a1887f", "#212121"],
    "The Pit",
    "Gritstone",
    "Boulder Granit Basalt Cobble Rubbell Shale Quartz Gravell Chisel Dynamo Blaster",
  ),
  club(
    "Racket County",
    "RAC",
    ["#43a047", "#1b1b1b"],
    "Backhander Bank",
    "Kingpin",
    "Lookout Knuckles Bruiser Cosh Bouncer Fixer Spivey Bagman Fence Getaway Swindell",
  ),
  club(
    "Soot Wednesday",
    "SOO",
    ["#5c6bc0", "#eeeeee"],
    "Chimney Row",
    "Stoker",
    "Damper Flue Scuttle Hearth Grate Sweeney Smudge Ember Tinder Poker Blaze",
  ),
  club(
    "Turnip Thistle",
    "TUR",
    ["#9ccc65", "#4a148c"],
    "Muck Acre",
    "Ploughman",
    "Scarecrow Mangold Swede Haystack Furrow Harrow Barley Clover Dibber Pitchfork Reaper",
  ),
];

export const SPONSORS: readonly string[] = [
  "Burpa Cola",
  "Dodgybet",
  "Loansharq",
  "Air Turbulence",
  "Soggy Crisps",
  "Ponzicoin",
  "Glug Lager",
  "Smog Motors",
  "Nosy Mobile",
  "Gristle Pies",
  "Leaky Water",
  "Slick Oil",
  "Nopay Insurance",
  "Jitter Energy",
  "Blister Boots",
  "Damp Homes",
  "Tardy Rail",
  "Whiff Cologne",
  "Bailout Bank",
  "Clickbait News",
];
