import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { Link } from "react-router-dom";
import { fetchDistrictMap } from "#backend/address-lookup.ts";
import { device } from "#backend/device.ts";
import type { Address, FoundPrecinct, Lookup } from "#domain/geo/address-lookup.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { precinctLabel, precinctName, precinctPath } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { SelectField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useAccountHint } from "#workspace/session/use-account-hint.ts";
import type { Focus } from "./camera.ts";
import { PrecinctMap } from "./precinct-map.tsx";
import { SaveAsHome } from "./save-as-home.tsx";

const DISTRICTS = [
  ["congressional", "Congressional"],
  ["state_house", "State House"],
  ["state_senate", "State Senate"],
] as const;

function ResultMap({ lookup, precinct }: { lookup: Lookup; precinct: FoundPrecinct }) {
  const fetched = useQuery({
    queryKey: ["precincts", "map"],
    queryFn: () => fetchDistrictMap(device.server),
  });
  const map = fetched.isError ? null : fetched.data && { ...fetched.data, isStored: false };
  const { longitude, latitude } = lookup.geocoded_data;

  const view = useMemo(() => {
    const point: LonLat | null = longitude && latitude ? [longitude, latitude] : null;
    const focus: Focus = point
      ? { on: "address", point }
      : { on: "precinct", pctids: [precinct.pctid_txt] };
    return { focus, marker: point ?? undefined, precincts: [precinct] };
  }, [longitude, latitude, precinct]);

  return (
    <PrecinctMap
      {...view}
      map={map}
      onRetry={fetched.refetch}
      selected={precinct.pctid_txt}
      className="h-64"
    />
  );
}

function Districts({ districts }: Pick<Lookup, "districts">) {
  const known = DISTRICTS.filter(([kind]) => districts[kind]);
  return (
    <dl className="grid auto-cols-fr grid-flow-col gap-2 empty:hidden">
      {known.map(([kind, label]) => (
        <div key={kind} className="rounded-control bg-sunken px-2 py-2 text-center">
          <dt className="text-muted text-sm wrap-normal">{label}</dt>
          <dd className="font-bold">District {districts[kind]}</dd>
        </div>
      ))}
    </dl>
  );
}

function arrive(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView({ block: "start" });
}

export function LookupResult({ lookup, address }: { lookup: Lookup; address: Address }) {
  const { precinct: likeliest, alternatives, districts, is_guess } = lookup;
  const [chosenId, setChosenId] = useState(likeliest?.id ?? "");
  const account = useAccountHint();
  const choices = likeliest ? [likeliest, ...alternatives] : [];
  const precinct = choices.find(({ id }) => id === chosenId);

  return (
    <Card className="grid grid-cols-1 gap-3">
      <div ref={arrive} tabIndex={-1} className="outline-none">
        <h2 className="font-display font-semibold text-2xl">
          {precinct ? precinctName(precinct) : "No precinct found"}
        </h2>
        {precinct && <p className="text-lg text-muted">{precinct.county} County</p>}
      </div>
      {precinct && <Notice tone={is_guess ? "waiting" : "good"}>{precinct.description}</Notice>}
      {!precinct && (
        <Notice tone="plain">
          {Object.values(districts).some(Boolean)
            ? "We found your districts, but no precinct of ours at this address."
            : "We know of no precinct at this address."}{" "}
          If you live in the district, please contact the campaign and we will find it with you.
        </Notice>
      )}
      {alternatives.length > 0 && (
        <SelectField label="Precincts in this ZIP code" value={chosenId} onChange={setChosenId}>
          {choices.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {precinctLabel(choice)}
            </option>
          ))}
        </SelectField>
      )}
      <Districts districts={districts} />
      {precinct && <ResultMap lookup={lookup} precinct={precinct} />}
      {precinct && <SaveAsHome key={precinct.id} address={address} precinctId={precinct.id} />}
      {precinct && (
        <Button asChild variant="primary">
          <Link to={precinctPath(precinct.id)}>Go to Precinct Page</Link>
        </Button>
      )}
      {precinct && !account && (
        <p className="text-center text-muted text-sm">
          It is for supporters, so it asks you to sign in.
        </p>
      )}
    </Card>
  );
}
