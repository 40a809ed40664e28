import { DoorOpen, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { describeCriteria, type Round, type Rounds } from "#domain/doors/round.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useCan } from "#workspace/use-can.ts";
import { useRounds } from "./calls.ts";
import { RoundBoard } from "./round-board.tsx";
import { RoundDialog } from "./round-dialog.tsx";

type PrecinctTurfProps = { precinct: Precinct };

function WhomToVisit({ round: { is_simple, criteria, list } }: { round: Round }) {
  if (is_simple) return describeCriteria(criteria);
  if (!list) return "The people on a list that staff chose.";
  return (
    <>
      The people on the list{" "}
      <Link className="underline underline-offset-4" to={`/admin/lists/${list.id}`}>
        {list.name}
      </Link>
      .
    </>
  );
}

function ChosenRound({ precinct, rounds, tags, has_doors }: PrecinctTurfProps & Rounds) {
  const managesEverywhere = useCan("turf.manage") ?? false;
  const managesLists = useCan("lists.manage") ?? false;
  const [parameters, setParameters] = useSearchParams();
  const askedList = managesLists ? parameters.get("list") : null;
  // Coming from a list that has a round here already, that round is the one wanted.
  const ofList = rounds.find(({ list }) => list?.id === askedList);
  const fromList = ofList ? null : askedList;
  const [opened, setOpened] = useState<Round | "new" | null>(null);
  const editing = fromList ? "new" : opened;
  // Kept, or ending a round's last turf would put another round first, and change the screen.
  const [openingId] = useState(rounds[0]?.id);
  const round =
    rounds.find(({ id }) => id === (parameters.get("round") ?? ofList?.id ?? openingId)) ??
    rounds[0];
  const choose = (id: string) => setParameters({ round: id }, { replace: true });
  const mayEdit = managesEverywhere || Boolean(round?.precinct_id && round.is_simple);

  function closeDialog(savedId: string | null) {
    setOpened(null);
    if (savedId) choose(savedId);
    else if (fromList) setParameters({}, { replace: true });
  }

  const newRound = (
    <Button
      variant={round ? "secondary" : "primary"}
      className="px-3!"
      onClick={() => setOpened("new")}
    >
      <Plus className="size-5" />
      <span>
        New<span className={round && "max-sm:sr-only"}> round</span>
      </span>
    </Button>
  );

  if (!has_doors) {
    return (
      <EmptyState icon={DoorOpen} title="No doors here yet">
        Turf is cut from the voter list, which staff import. Until then, volunteers can add doors as
        they knock them.
      </EmptyState>
    );
  }
  return (
    <>
      {round ? (
        <>
          <div className="flex flex-wrap items-end gap-x-2 gap-y-1">
            <ChoiceField
              label="Round"
              className="min-w-40 flex-1 md:max-w-sm"
              choices={Object.fromEntries(rounds.map(({ id, name }) => [id, name]))}
              value={round.id}
              onChange={choose}
            />
            {mayEdit && (
              <Button size="icon" aria-label="Edit round" onClick={() => setOpened(round)}>
                <Pencil className="size-5" />
              </Button>
            )}
            {newRound}
            <p className="w-full break-words text-muted">
              <WhomToVisit round={round} />
            </p>
          </div>
          <RoundBoard key={round.id} precinct={precinct} round={round} />
        </>
      ) : (
        <EmptyState icon={DoorOpen} title="Start with a round" action={newRound}>
          A round is one pass over the doors. It says whom to visit.
        </EmptyState>
      )}
      {editing && (
        <RoundDialog
          {...{ precinct, fromList, managesEverywhere, managesLists, tags }}
          round={editing === "new" ? null : editing}
          onClose={closeDialog}
        />
      )}
    </>
  );
}

export function PrecinctTurf(props: PrecinctTurfProps) {
  const rounds = useRounds(props.precinct.id);
  // Once there are rounds, it is the board that says when the connection has gone.
  if (rounds.data) return <ChosenRound {...props} {...rounds.data} />;
  if (rounds.isPending) return <Loading />;
  return <QueryError title="This page works only online, and could not load" query={rounds} />;
}
