import { ballotWording } from "#campaign/ballot-wording.ts";
import { campaign } from "#campaign/campaign.ts";
import { buildingOf } from "#domain/doors/address-key.ts";
import { describeResident, doorLine } from "#domain/doors/door.ts";
import { unpackLine } from "#domain/doors/route-line.ts";
import { describePace } from "#domain/doors/route-words.ts";
import { FOLLOW_UP_LABELS } from "#domain/doors/talk-fields.ts";
import { RESULT_LABELS, RESULTS, type Result, SUPPORT_LABELS } from "#domain/doors/visit.ts";
import {
  describeSheet,
  type Sheet,
  sketchedStops,
  type TurfSheet,
} from "#domain/doors/walk-sheet.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { hasRejectedBallot, mayHoldBallot, votingLines } from "#domain/voters/voting.ts";
import { letterOf, PrintedScript } from "./printed-script.tsx";
import { RouteSketch } from "./route-sketch.tsx";

const RESULT_MARKS: Record<Result, string> = {
  not_home: "NH",
  canvassed: "C",
  refused: "R",
  moved: "M",
  deceased: "D",
  inaccessible: "I",
  come_back: "CB",
  language_barrier: "LB",
  do_not_walk: "DNW",
};

const EXTRAS = {
  Lit: "Left literature",
  Vol: FOLLOW_UP_LABELS.volunteer,
  Sign: FOLLOW_UP_LABELS.yard_sign,
  Ride: "Needs a ride",
};

const KEYS = {
  Result: RESULTS.map((result) => [RESULT_MARKS[result], RESULT_LABELS[result]]),
  Support: Object.entries(SUPPORT_LABELS),
  Also: Object.entries(EXTRAS),
};

const CELL = "border border-[black] px-1.5 py-1 text-left align-top";

/** One person's boxes. A question gets one box, for the letter of its answer. */
function Boxes({ questions }: { questions: number }) {
  const box =
    "inline-block h-5 min-w-5 border border-[black] px-0.5 text-center text-[7pt] leading-5";
  return (
    <>
      {Object.entries(KEYS).map(([heading, marks]) => (
        <td key={heading} className={`${CELL} w-0 space-x-0.5 whitespace-nowrap`}>
          {marks.map(([mark]) => (
            <span key={mark} className={box}>
              {mark}
            </span>
          ))}
        </td>
      ))}
      {Array.from({ length: questions }, (_, index) => letterOf(index)).map((key) => (
        <td key={key} className={CELL} />
      ))}
      <td className={CELL} />
    </>
  );
}

function DoorRows({
  door,
  place,
  questions,
}: {
  door: Sheet["doors"][number];
  place: number | undefined;
  questions: number;
}) {
  const people = door.people.length > 0 ? door.people : [null];
  return (
    <tbody className="break-inside-avoid">
      {people.map((person, index) => (
        <tr key={person?.id ?? "nobody"}>
          {index === 0 && (
            <th rowSpan={people.length} className={CELL}>
              {place && <span className="font-normal">{place}. </span>}
              {doorLine(door)}
              <span className="block font-normal text-[8pt]">{door.city}</span>
            </th>
          )}
          {door.is_do_not_walk ? (
            <td colSpan={5 + questions} className={`${CELL} font-bold`}>
              Do Not Walk: pass this door by.
            </td>
          ) : (
            <>
              <td className={CELL}>
                {person?.name}
                <span className="block text-[8pt]">
                  {person && describeResident(person)}
                  {person &&
                    person.last_result !== "none" &&
                    ` (last time: ${RESULT_MARKS[person.last_result]})`}
                </span>
                {person && (
                  <span
                    className={`block text-[8pt] ${hasRejectedBallot(person) ? "font-bold" : ""}`}
                  >
                    {Object.values(votingLines(person)).join(". ")}
                  </span>
                )}
              </td>
              <Boxes questions={questions} />
            </>
          )}
        </tr>
      ))}
    </tbody>
  );
}

type WalkSheetProps = {
  title: string;
  turf: Omit<TurfSheet["turf"], "round_name">;
  sheet: Sheet;
};

/** For a `PrintSheet`, in which each starts a new page. */
export function WalkSheet({
  title,
  turf,
  sheet: { doors, written_script: script },
}: WalkSheetProps) {
  const route = turf.doors.filter(({ position }) => position !== null);
  const questions = script?.questions.map((_, index) => `Q${index + 1}`) ?? [];
  const people = doors.flatMap((door) => door.people);
  // Numbered as on a phone, where a building is one stop.
  const stops = [...new Set(route.map(buildingOf))];
  return (
    <article className="not-first:break-before-page">
      <h1 className="font-bold text-[14pt]">{campaign.name}: walk sheet</h1>
      <p className="flex justify-between gap-4">
        <span>
          {plural(doors.length, "door")}. {describeSheet(turf, doors)}. {describePace(turf.travel)}{" "}
          Printed {formatDate(Date.now())}.
        </span>
        <span className="shrink-0">Walked by ________________________ on ______________</span>
      </p>
      <div className="flex items-start gap-2">
        {turf.route_line && (
          <RouteSketch line={unpackLine(turf.route_line)} stops={sketchedStops(route, doors)} />
        )}
        {script && <PrintedScript script={script} />}
      </div>
      <table className="w-full border-collapse text-[9pt]">
        {/* The head is on every page, so a loose page can still be read and returned. */}
        <thead>
          <tr>
            <td colSpan={6 + questions.length} className="pb-1 text-[8pt]">
              <strong className="block text-[11pt]">{title}</strong>
              {Object.values(KEYS)
                .flatMap((marks) => marks.map((pair) => pair.join("\u00a0")))
                .join(" · ")}
              . Confidential: return this sheet to your captain.
              {people.some(mayHoldBallot) && (
                <strong className="block">
                  {ballotWording.handsOff}
                  {people.some(hasRejectedBallot) && ` Was one rejected? ${ballotWording.rejected}`}
                </strong>
              )}
            </td>
          </tr>
          <tr className="wrap-normal">
            <th className={`${CELL} w-[16%]`}>Door</th>
            <th className={`${CELL} w-[16%]`}>Person</th>
            {[...Object.keys(KEYS), ...questions].map((heading) => (
              <th key={heading} className={`${CELL} w-0`}>
                {heading}
              </th>
            ))}
            <th className={`${CELL} min-w-20`}>Notes</th>
          </tr>
        </thead>
        {doors.map((door) => (
          <DoorRows
            key={door.id}
            door={door}
            place={stops.indexOf(buildingOf(door)) + 1 || undefined}
            questions={questions.length}
          />
        ))}
      </table>
    </article>
  );
}
