export const TABLE_NAMES = [
  "Golden Muddy Midweek Floodlit Offside Last-Minute Sponsored Overpaid Rainy Sold-Out Record Friendly Bitter Giant Grand Local Away Winter Summer Loaned",
  "Derby Cup Shield Trophy League Playoff Transfer Replay Final Volley Terrace Dugout Boardroom Takeover Fixture Kickoff Header Penalty Window Classic",
].map((words) => words.split(" "));
