import { SetupError } from "#operations/setup-error.ts";
import { atlasCounties, campaignCounty } from "../atlas.ts";
import { boundsAround, encloses, widen } from "../bounds.ts";
import type { Precinct } from "../geography.ts";
import { type Feature, refuseRepeats, requiredText } from "./feature-file.ts";
import { shapeOf } from "./feature-geometry.ts";
import type { Mapping } from "./source-note.ts";

/** The state's property names come first. */
const PROPERTY_NAMES = {
  id: ["PCTID_TXT", "GEOID", "GEOID20"],
  name: ["PctNameOfficial", "Label", "name", "NAME20"],
  county: ["CoName", "county", "COUNTYFP20"],
};

const NEARBY = widen(boundsAround(atlasCounties), 2);

function toPrecinct(feature: Feature, mapping: Mapping): Precinct[] {
  function read(field: keyof Mapping): string {
    const names = mapping[field] ? [mapping[field]] : PROPERTY_NAMES[field];
    const remedy = `Name the right one with --map ${field}=PROPERTY, or in source.json.`;
    return requiredText(feature, names, remedy);
  }

  const county = campaignCounty(read("county"))?.name;
  if (!county) return [];
  const precinct = { pctid_txt: read("id"), name: read("name"), county, shape: shapeOf(feature) };
  if (!encloses(NEARBY, precinct.shape.bounds)) {
    throw new SetupError(
      `${feature.where} ("${precinct.name}") reaches far from the campaign's counties. ` +
        "Is it projected, or are its latitude and longitude swapped?",
    );
  }
  return [precinct];
}

/** The precincts of the campaign's counties, in the order of the file. */
export function toPrecincts(file: string, features: Feature[], mapping: Mapping): Precinct[] {
  const precincts = features.flatMap((feature) => toPrecinct(feature, mapping));
  if (precincts.length === 0) {
    throw new SetupError(`${file} has no precinct in the campaign's counties.`);
  }
  refuseRepeats(
    file,
    precincts.map(({ pctid_txt }) => pctid_txt),
  );
  return precincts;
}
