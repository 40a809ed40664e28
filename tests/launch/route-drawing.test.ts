import { expect, test } from "vitest";
import { sketchedStops } from "#domain/doors/walk-sheet.ts";
import { draw } from "#widgets/geo/door-layers.ts";

test("a sheet's sketch leaves out the stops that the sheet does, and keeps the others' numbers", () => {
  const place = { street: "Elm St", city: "Ames", zip_code: "", longitude: -93.6, latitude: 42 };
  const route = ["2", "4 A", "4 B", "6"].map((address) => {
    const [house_number, unit = ""] = address.split(" ");
    return { ...place, house_number, unit };
  });
  expect(sketchedStops(route, route.slice(2)).map(({ number }) => number)).toEqual([2, 3]);
});

test("a map has the route under the streets' names, and the doors over them", () => {
  const order = ["road-names"];
  const map = {
    getSource() {},
    addSource() {},
    addLayer: ({ id }, before) =>
      order.splice(before ? order.indexOf(before) : order.length, 0, id),
  };
  draw(map, { doors: [] }, { font: "Sans" });
  const wanted = ["routes", "route-arrows", "road-names", "doors"];
  expect(order.filter((id) => wanted.includes(id))).toEqual(wanted);
});
