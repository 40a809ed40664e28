import { expect, test } from "vitest";
import { saveHome } from "#backend/home.ts";
import { useDistrict } from "../support/district.ts";
import { newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const district = useDistrict();

async function memberInTheWest() {
  const { device, owner } = await newPhone(await newSupporter(district.campaign));
  const save = (address, precinctId) =>
    saveHome({ ...device, userId: owner.id }, { street: "5 Elm St", ...address }, precinctId);
  await save({ city: "Ames", postal_code: "50010" }, district.west);
  return save;
}

test.for([
  [{ city: "Ames", postal_code: "50010" }, "west"],
  [{ city: "ames" }, "west"],
  [{ city: "Marshalltown", postal_code: "50158" }, "east"],
  [{ city: "Sioux City", postal_code: "51101" }, "none"],
  [{ city: "Sioux City" }, "none"],
])("a member who moves to %j and chooses no precinct is in: %s", async ([address, precinct]) => {
  const save = await memberInTheWest();
  expect(await save(address)).toBe(district[precinct] ?? null);
});

test.for(["west", "middle"])("a member who moves and chooses %s is there", async (precinct) => {
  const save = await memberInTheWest();
  expect(await save({ postal_code: "50158" }, district[precinct])).toBe(district[precinct]);
});
