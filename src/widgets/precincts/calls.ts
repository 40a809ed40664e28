import type { Call } from "#backend/calls.ts";

type Place = { county: string } | { precinctId: string };

function appointment(userId: string, place: Place) {
  const where =
    "county" in place ? { target_county: place.county } : { target_precinct_id: place.precinctId };
  return { target_user_id: userId, ...where };
}

export function appointCaptain(userId: string, place: Place): Call<unknown> {
  return (client) => client.rpc("appoint_captain", appointment(userId, place));
}

export function revokeCaptain(userId: string, place: Place): Call<unknown> {
  return (client) => client.rpc("revoke_captain", appointment(userId, place));
}
