import { setHomePrecinct } from "#domain/mutations/set-home-precinct.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useActivist, useWorkspace } from "#workspace/workspace.ts";

export function HomeToggle({ precinct }: { precinct: Precinct }) {
  const { outbox } = useWorkspace();
  const activist = useActivist();
  const write = useWrite();
  if (!activist) return null;

  const change = (isHome: boolean) => {
    const input = { user_id: activist.id, precinct_id: isHome ? precinct.id : null };
    return write.run(() => outbox.record([setHomePrecinct.intent(input, precinctName(precinct))]));
  };
  return (
    <>
      <Checkbox
        label="I live here"
        checked={activist.precinct_id === precinct.id}
        onChange={change}
      />
      <WriteError error={write.error} className="w-full" />
    </>
  );
}
