import { DoorOpen, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { describeCriteria, type Round, type Rounds } from "#domain/doors/round.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { useRounds } from "./calls.ts";
import { type Ground, namePrecincts } from "./ground.ts";
import { RoundBoard } from "./round-board.tsx";
import { RoundDialog } from "./round-dialog.tsx";

type RoundChooserProps = { ground: Ground };

/** Two precincts may each have a round of one name. */
function nameRound({ name, precinct_ids }: Round, ground: Ground): string {
  return precinct_ids && !ground.precinct
    ? `${name} (${namePrecincts(ground, precinct_ids)})`
    : name;
}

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

function ChosenRound({ ground, rounds, tags, has_doors }: RoundChooserProps & Rounds) {
  const managesLists = useCanOnOwnGround("lists.manage") ?? false;
  const [parameters, setParameters] = useSearchParams();
  const askedList = managesLists ? parameters.get("list") : null;
  // Coming from a list that has a round here already, that round is the one wanted.
  const ofList = rounds.find(
    ({ list, precinct_id }) =>
      list?.id === askedList && (ground.precinct || !precinct_id || !ground.managesEverywhere),
  );
  const fromList = ofList ? null : askedList;
  const [opened, setOpened] = useState<Round | "new" | null>(null);
  const editing = fromList ? "new" : opened;
  // Kept, or ending a round's last turf would put another round first, and change the screen.
  const [openingId] = useState(rounds[0]?.id);
  const round =
    rounds.find(({ id }) => id === (parameters.get("round") ?? ofList?.id ?? openingId)) ??
    rounds[0];
  const choose = (id: string) => setParameters({ round: id }, { replace: true });
  const isOwn = round?.precinct_ids?.every((id) => ground.ownIds.includes(id));
  const mayEdit = ground.managesEverywhere || (isOwn && Boolean(round?.is_simple || round?.list));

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
      {round && !fromList ? (
        <>
          <div className="flex flex-wrap items-end gap-x-2 gap-y-1">
            <ChoiceField
              label="Round"
              className="min-w-40 flex-1 md:max-w-sm"
              choices={Object.fromEntries(rounds.map((each) => [each.id, nameRound(each, ground)]))}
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
          {/* Keyed by whom it is for, since its places change with that. */}
          <RoundBoard
            key={`${round.id} ${round.list?.id} ${JSON.stringify(round.criteria)}`}
            ground={ground}
            round={round}
          />
        </>
      ) : (
        <EmptyState icon={DoorOpen} title="Start with a round" action={newRound}>
          A round is one pass over the doors. It says whom to visit.
        </EmptyState>
      )}
      {editing && (
        <RoundDialog
          {...{ ground, fromList, managesLists, tags }}
          round={editing === "new" ? null : editing}
          onClose={closeDialog}
        />
      )}
    </>
  );
}

export function RoundChooser(props: RoundChooserProps) {
  const rounds = useRounds(props.ground.precinct?.id);
  // Once there are rounds, it is the board that says when the connection has gone.
  if (rounds.data) return <ChosenRound {...props} {...rounds.data} />;
  if (rounds.isPending) return <Loading />;
  return <QueryError title="This page works only online, and could not load" query={rounds} />;
}
