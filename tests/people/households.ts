// Made-up households, written and labeled by a model. Nobody here is a real person.
//
// A voter is "id: first | middle | last | suffix | house | street | unit | town | ZIP code | phone".
// A sign-up is [name, address, who it truly is, what the matcher must do, more fields]. "sure" must be
// linked. "best" must be the best voter, and may not be linked. "unsure" may only not be linked.

export const VOTERS = `
  1: ROBERT | A | LUND | | 12 | N OAK ST | | AMES | 50010 | 515-555-0101
  2: ANN | | LUND | | 12 | N OAK ST | | AMES | 50010 | 515-555-0101
  3: ROBERT | | LUND | | 840 | CEDAR AVE | | AMES | 50010
  4: JADEN | | MOORE | | 7 | ELM CT | | BOONE | 50036
  5: JAYDEN | | MOORE | | 7 | ELM CT | | BOONE | 50036
  6: DANIEL | | REYES | | 310 | 3RD AVE | | BOONE | 50036
  7: ERIC | | HOLM | | 55 | BIRCH LN | | NEVADA | 50201
  8: JAMES | | WHITAKER | SR | 900 | PRAIRIE VIEW DR | | AMES | 50014
  9: JAMES | | WHITAKER | JR | 900 | PRAIRIE VIEW DR | | AMES | 50014
  10: HAROLD | | BOONE | | 41 | MAIN ST | | NEVADA | 50201
  11: THOMAS | | KIRK | JR | 18 | ASH ST | | BOONE | 50036
  12: JOHN | A | DEKKER | | 2150 | 270TH ST | | HULL | 51239
  13: JOHN | B | DEKKER | | 2150 | 270TH ST | | HULL | 51239
  14: MARIA | | GARCIA | | 400 | LINCOLN WAY | APT 3 | AMES | 50010
  15: MARIA | | GARCIA | | 400 | LINCOLN WAY | APT 12 | AMES | 50010
  16: WEI | | CHEN | | 400 | LINCOLN WAY | APT 5 | AMES | 50010
  17: PATRICK | | O'BRIEN | | 66 | WALNUT ST | | BOONE | 50036
  18: KAREN | | BERG | | 23 | BROADWAY | | STORY CITY | 50248
  19: BJØRN | | VAN DER BERG | | 5 | MAPLE RD | | HULL | 51239
  20: MARY | | SMITH | | 100 | MAIN ST | | AMES | 50010
  21: MARY | | SMITH | | 100 | MAIN ST | | BOONE | 50036
  22: WILLIAM | | FOSS | | 71 | AVENUE A | | FORT DODGE | 50501
  23: JOHN | | TATE | | 9 | PINE ST | | AMES | 50010
  24: KAYLYNNE | | ROTH | | 14 | FIR ST | | AMES | 50010
  25: MARIA | | LOPEZ | | 32 | PARK AVE | | STORM LAKE | 50588
  26: MARGARET | | NYSTROM | | 88 | LAKE DR | | STORM LAKE | 50588 | 712-555-0126
  27: KRISTEN | | VOSS | | 3 | HILL RD | | HULL | 51239
  28: CARL | | EIDE | | 61 | RIVER RD | | BOONE | 50036
  29: CARL | | EIDE | | 61 | RIVER RD | | BOONE | 50036
  30: MICHAEL | JOSEPH | DUFFY | | 27 | GRAND AVE | | AMES | 50010
  31: THANG | | PHAM | | 16 | LARCH ST | | STORM LAKE | 50588
  32: ADNA | | HODZIC | | 45 | SPRUCE ST | | BOONE | 50036
  33: OTTO | | RASK | V | 8 | MILL RD | | HULL | 51239
  34: PAUL | | STROM | 3 | 19 | DEPOT ST | | HULL | 51239
  35: LEON | | BAKKE | J R | 73 | QUARRY RD | | HULL | 51239
`
  .trim()
  .split("\n")
  .map((line) => line.split(/[:|]/).map((cell) => cell.trim()));

export const SIGN_UPS = [
  // One person, written in many ways
  ["Robert Lund", "12 N Oak St, Ames, IA 50010", 1, "sure"],
  ["Bob Lund", "12 North Oak Street Ames IA", 1, "sure"],
  ["lund, bob", "12 n. oak st.", 1, "sure"],
  ["Lund Robert", "12 Oak, Ames", 1, "sure"],
  ["Robret Lund", "12 N Oak Stret, 50010", 1, "sure"],
  ["Dr. Robert A. Lnud", "12 N Oak St, Ames, Iowa 50010-1234, USA", 1, "sure"],
  ["R. Lund", "12 N Oak St, Ames", 1, "best"],
  ["Karen Berg", "23 Broadway Story City IA 50248", 18, "sure"],
  ["Karen Olson", "23 Broadway, Story City", 18, "best"],
  ["Karen Berg-Olson", "23 Broadway, Story City", 18, "best"],
  ["Bjorn Vanderberg", "5 Maple Road, Hull", 19, "sure"],
  ["Peggy Nystrom", "88 Lake Drive", 26, "sure", { city: "Storm Lake" }],
  ["Margaret Nystrom", null, 26, "best", { phone: "(712) 555-0126" }],
  ["Margaret Nystrom", "6 Sunset Ct, Storm Lake", 26, "best"],
  ["Margaret Nystrum", null, 26, "best", { city: "Storm Lake", email: "mn@example.com" }],
  ["Daniel Reyes", "310 Third Avenue, Boone", 6, "sure"],
  ["Joe Duffy", "27 Grand Ave, Ames", 30, "best"],

  // Spouses, on the list or not
  ["Ann Lund", "12 N Oak St, Ames", 2, "sure", { phone: "515-555-0101" }],
  ["Bob and Ann Lund", "12 N Oak St, Ames", null, "unsure"],
  ["Mrs. Harold Boone", "41 Main St, Nevada, IA", null, "unsure"],
  ["Roberta Lund", "840 Cedar Ave, Ames", null, "unsure"],
  ["Erica Holm", "55 Birch Ln, Nevada, IA", null, "unsure"],
  ["Eric A Holm", "55 Birch Ln, Nevada, IA", 7, "sure"],
  ["Pat O'Brien", "66 Walnut St, Boone", null, "unsure"],
  ["Patricia O’Brien", "66 Walnut St, Boone", null, "unsure"],
  ["Patrick Obrien", "66 Walnut St, Boone", 17, "sure"],
  ["Gus Nystrom", "88 Lake Dr, Storm Lake", null, "unsure", { phone: "712-555-0126" }],
  ["Harold Boone, Mrs", "41 Main St, Nevada, IA", null, "unsure"],
  ["Daniel y Ana Reyes", "310 3rd Ave, Boone", null, "unsure"],
  ["Thanh Pham", "16 Larch St, Storm Lake", null, "unsure"],
  ["Adnan Hodzic", "45 Spruce St, Boone", null, "unsure"],
  ["Lund", "12 N Oak St, Ames", null, "unsure"],

  // Twins
  ["Jaden Moore", "7 Elm Ct, Boone", 4, "sure"],
  ["Jayden Moore", "7 Elm Ct, Boone", 5, "sure"],
  ["Jaydn Moore", "7 Elm Ct, Boone", 5, "best"],
  ["Kaden Moore", "7 Elm Ct, Boone", null, "unsure"],
  ["J Moore", "7 Elm Ct, Boone", null, "unsure"],
  ["Danielle Reyes", "310 3rd Ave, Boone", null, "unsure"],
  ["Daniela Reyes", "310 3rd Ave, Boone", null, "unsure"],
  ["Kailynne Roth", "14 Fir St, Ames", null, "unsure"],
  ["Kirsten Voss", "3 Hill Rd, Hull", null, "unsure"],

  // Parents and children
  ["James Whitaker Sr.", "900 Prairie View Dr, Ames", 8, "sure"],
  ["Jim Whitaker, Jr.", "900 Prairieview Drive, Ames", 9, "sure"],
  ["James Whitaker", "900 Prairie View Dr, Ames", null, "unsure"],
  ["James Whitaker III", "900 Prairie View Dr, Ames", null, "unsure"],
  ["Harold Boone Jr", "41 Main St, Nevada, IA", null, "unsure"],
  ["Harold Boone 2", "41 Main St, Nevada, IA", null, "unsure"],
  ["Harold Boone V", "41 Main St, Nevada, IA", null, "unsure"],
  ["Otto Rask", "8 Mill Rd, Hull", null, "unsure"],
  ["Paul Strom", "19 Depot St, Hull", null, "unsure"],
  ["Leon Bakke", "73 Quarry Rd, Hull", null, "unsure"],
  ["Leon Bakke Jr", "73 Quarry Rd, Hull", 35, "sure"],
  ["Thomas Kirk", "18 Ash St, Boone", null, "unsure"],
  ["Tom Kirk Sr", "18 Ash St, Boone", null, "unsure"],
  ["John B. Dekker", "2150 270th St, Hull", 13, "sure"],
  ["John Dekker", "2150 270th St, Hull", null, "unsure"],
  ["John C Dekker", "2150 270th St, Hull", null, "unsure"],
  ["Carl Eide", "61 River Rd, Boone", null, "unsure"],
  ["Jack Tate", "9 Pine St, Ames", null, "unsure"],
  ["Michael P Duffy", "27 Grand Ave, Ames", null, "unsure"],
  ["Maria Garcia Lopez", "32 Park Ave, Storm Lake", null, "unsure"],

  // Namesakes in the building, on the street and across town
  ["Maria Garcia", "400 Lincoln Way #12, Ames", 15, "sure"],
  ["Maria Garcia", "400 Lincoln Way, Ames", null, "unsure"],
  ["Maria Garcia", "400 Lincoln Way Apt 7, Ames", null, "unsure"],
  ["Wei Chen", "400 Lincoln Way, Ames", 16, "sure"],
  ["Wei Cheng", "400 Lincoln Way, Ames", null, "unsure"],
  ["Wei Chen", "400 Lincoln Way Unit 9, Ames", null, "unsure"],
  ["Robert Lund", "840 Cedar Avenue, Ames", 3, "sure"],
  ["Robert Lund", "14 N Oak St, Ames", null, "unsure"],
  ["Robert Lund", "12 S Oak St, Ames", null, "unsure"],
  ["Robert Lund", "840 Cedar Ct, Ames", null, "unsure"],
  ["Robert Lund", "840 Cedar Ave, Des Moines, IA 50309", null, "unsure"],
  ["Robert Lund", null, null, "nobody", { email: "rlund@example.com" }],
  ["Mary Smith", "100 Main St, Boone", 21, "sure"],
  ["Mary Smith", "100 Main St", null, "unsure"],
  ["William Foss", "71 Avenue B, Fort Dodge", null, "unsure"],
  ["Daniel Reyes", "310 33rd Ave, Boone", null, "unsure"],

  // Strangers
  ["Priya Natarajan", "9 Pine St, Ames", null, "nobody"],
  ["Ted Quist", "77 Nowhere Rd, Ames", null, "nobody"],
];
