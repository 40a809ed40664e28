import { expect, test } from "vitest";
import { firstDirection, sorted } from "#ui/sorting.ts";

const ROWS = [
  { name: "Ward 10", rate: null },
  { name: "Ward 9", rate: 100 },
  { name: "Ames", rate: 0 },
  { name: "Boone", rate: 9.5 },
  { name: "Alta", rate: 0 },
];

const byName = ({ name }) => name;
const byRate = ({ rate }) => rate;

test("words start from A with their numbers in order, and figures from the highest", () => {
  expect(firstDirection(ROWS, byName)).toBe("ascending");
  expect(firstDirection(ROWS, byRate)).toBe("descending");
  expect(sorted(ROWS, byName, "ascending").map(byName).join()).toBe(
    "Alta,Ames,Boone,Ward 9,Ward 10",
  );
});

test("in both directions a row with no figure is last, and ties keep their order", () => {
  expect(sorted(ROWS, byRate, "descending").map(byName).join()).toBe(
    "Ward 9,Boone,Ames,Alta,Ward 10",
  );
  expect(sorted(ROWS, byRate, "ascending").map(byName).join()).toBe(
    "Ames,Alta,Boone,Ward 9,Ward 10",
  );
});
