import { campaign } from "#campaign/campaign.ts";
import type { FoundPrecinct, Lookup } from "#domain/geo/address-lookup.ts";
import { doubtAboutZipCode, type State, stateWithFips } from "#domain/geo/us-states.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import type { Match } from "../_shared/census.ts";
import type { ServiceClient } from "../_shared/service-client.ts";

type Districts = Lookup["districts"];

function described(
  { id, pctid_txt, name, county }: Omit<FoundPrecinct, "description">,
  describe: (label: string) => string,
): FoundPrecinct {
  return { id, pctid_txt, name, county, description: describe(precinctLabel({ name, county })) };
}

function districtsOf(own: Districts | null, census?: Districts): Districts {
  const district = (kind: keyof Districts) => own?.[kind] ?? census?.[kind] ?? null;
  return {
    congressional: district("congressional"),
    state_house: district("state_house"),
    state_senate: district("state_senate"),
  };
}

export async function lookUpMatch(database: ServiceClient, match: Match): Promise<Lookup> {
  const { longitude, latitude } = match;
  const { data } = await database
    .rpc("locate_precinct", { lon: longitude, lat: latitude })
    .throwOnError();
  const found = data[0] ?? null;

  return {
    precinct: found && described(found, (label) => `This address is in ${label}.`),
    districts: districtsOf(found, match.districts),
    geocoded_data: {
      state: match.state,
      zip_code: match.zipCode,
      matched_address: match.address,
      longitude,
      latitude,
    },
    is_guess: false,
    alternatives: [],
  };
}

export async function guessFromZipCode(
  database: ServiceClient,
  zipCode: string,
  namedState: State | null,
): Promise<Lookup> {
  const [{ data: area }, { data: parts }] = await Promise.all([
    database.from("zip_codes").select().eq("zip_code", zipCode).maybeSingle().throwOnError(),
    database
      .from("zip_code_precincts")
      .select("precincts(id, pctid_txt, name, county)")
      .eq("zip_code", zipCode)
      .order("is_primary", { ascending: false })
      .order("share", { ascending: false })
      .throwOnError(),
  ]);
  const [likeliest, ...others] = parts.map((part) => part.precincts);
  const state = namedState ?? (area && stateWithFips(campaign.stateFips));
  const doubt = doubtAboutZipCode(zipCode, namedState);
  const doubted = (words: string) => (doubt ? `${words} ${doubt}` : words);
  const asGuess = (label: string) =>
    doubted(`${label} is a guess from the ZIP code ${zipCode} alone.`);
  const asOther = (label: string) => doubted(`The ZIP code ${zipCode} also reaches into ${label}.`);

  return {
    precinct: likeliest ? described(likeliest, asGuess) : null,
    districts: districtsOf(area),
    geocoded_data: {
      state: state?.code ?? null,
      zip_code: zipCode,
      matched_address: null,
      longitude: null,
      latitude: null,
    },
    is_guess: true,
    alternatives: others.map((precinct) => described(precinct, asOther)),
  };
}
