import { X } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { byCounty } from "#domain/figures/results.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { SelectField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { type PrecinctStats, usePrecinctStats } from "#widgets/figures/calls.ts";
import { asPrecinct } from "#widgets/figures/precinct-label.ts";
import { ShadedMap } from "#widgets/figures/shaded-map.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { BulkSends } from "./bulk-sends.tsx";
import { CampaignList } from "./campaign-list.tsx";
import { usePrecinctSelection } from "./selection.tsx";
import { SelectionActions } from "./selection-actions.tsx";

const SELECTED_SHADE = 3;

function Picker({ precincts }: { precincts: PrecinctStats[] }) {
  const { ids, select } = usePrecinctSelection();
  const isSelected = useCallback((one: PrecinctStats) => ids.has(one.precinct_id), [ids]);
  const shadeOf = useCallback(
    (one: PrecinctStats) => (isSelected(one) ? SELECTED_SHADE : 0),
    [isSelected],
  );
  const counties = byCounty(precincts);
  const add = (wanted: string) =>
    select(counties.find(([county]) => county === wanted)?.[1] ?? precincts, true);

  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-[16rem_1fr]">
      <div className="grid grid-cols-1 content-start gap-2">
        <SelectField label="Add a county" value="" onChange={add}>
          <option value="">Choose, or tap the map</option>
          <option>Every county</option>
          {counties.map(([county]) => (
            <option key={county}>{county}</option>
          ))}
        </SelectField>
        <ul aria-label="Selected" className="max-h-52 overflow-y-auto empty:hidden md:max-h-88">
          {counties
            .filter(([, within]) => within.some(isSelected))
            .map(([county, within]) => (
              <li key={county} className="flex items-center justify-between gap-2">
                <p>
                  <strong>{county}</strong>{" "}
                  <span className="text-muted">
                    {within.filter(isSelected).length} of {within.length}
                  </span>
                  {!within.every(isSelected) && (
                    <span className="line-clamp-3 text-muted text-sm">
                      {within
                        .filter(isSelected)
                        .map((one) => precinctName(asPrecinct(one)))
                        .join(", ")}
                    </span>
                  )}
                </p>
                <Button
                  variant="quiet"
                  size="icon"
                  aria-label={`Remove ${county}`}
                  onClick={() => select(within, false)}
                >
                  <X className="size-5" />
                </Button>
              </li>
            ))}
        </ul>
      </div>
      <ShadedMap
        precincts={precincts}
        shadeOf={shadeOf}
        onTap={(precinct) => precinct && select([precinct], !isSelected(precinct))}
      />
      <div className="col-span-full md:order-first">
        <SelectionActions precincts={precincts} />
      </div>
    </div>
  );
}

function Inviting() {
  return (
    <>
      <Card title="Choose precincts">
        <Answer query={usePrecinctStats()} failure="Failed to load precinct statistics">
          {(precincts) => <Picker precincts={precincts} />}
        </Answer>
      </Card>
      <div id="sends">
        <BulkSends />
      </div>
      <Card title="Active campaigns">
        <CampaignList
          statuses={["active"]}
          empty="None is active. Choose precincts, and create one."
        />
      </Card>
    </>
  );
}

/** `children` are other features' cards. */
export function OrganizingPage({ children }: { children?: ReactNode }) {
  const maySend = useCanOnOwnGround("messages.send");
  return (
    <StaffPage title="Organizing">
      {maySend === false && (
        <Notice tone="plain">
          To invite the contacts of whole precincts, ask staff for the right to write to a list.
        </Notice>
      )}
      {maySend && <Inviting />}
      {children}
    </StaffPage>
  );
}
