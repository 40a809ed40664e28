import { Archive, ArchiveRestore, Ellipsis, Star, TextCursorInput } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router-dom";
import { plural } from "#domain/formats/text.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Menu } from "#ui/menu.tsx";
import { type NamedScript, useNamedScripts } from "#widgets/scripts/calls.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { DefaultDialog, RenameDialog, RetireDialog } from "./script-dialogs.tsx";
import { scriptPath } from "./script-paths.ts";

const DIALOGS = { rename: RenameDialog, default: DefaultDialog, retire: RetireDialog };

const MOST_NAMED = 3;

function describeUse({ rounds, banks }: NamedScript): string {
  const names = [...rounds, ...banks];
  if (names.length === 0) return "No round or open phone bank uses it.";
  const others = names.length - MOST_NAMED;
  const rest = others > 0 ? ` and ${plural(others, "other")}` : "";
  return `Used by ${names.slice(0, MOST_NAMED).join(", ")}${rest}.`;
}

function Entry({ script }: { script: NamedScript }) {
  const { id, name, version, is_default, is_retired, has_spanish } = script;
  const [asking, setAsking] = useState<keyof typeof DIALOGS | null>(null);
  const Asking = asking && DIALOGS[asking];
  const rename = { label: "Rename", icon: TextCursorInput, onSelect: () => setAsking("rename") };
  const others = [
    { label: "Make the Default", icon: Star, onSelect: () => setAsking("default") },
    {
      label: is_retired ? "Bring Back" : "Retire",
      icon: is_retired ? ArchiveRestore : Archive,
      onSelect: () => setAsking("retire"),
    },
  ];
  return (
    <li className="flex items-center gap-2 py-2">
      <div className="relative min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <Link to={scriptPath(id)} className="font-bold underline after:absolute after:inset-0">
            {name}
          </Link>
          {is_default && <Badge tone="good">Default</Badge>}
          {has_spanish && <Badge>Spanish</Badge>}
          {is_retired && <Badge tone="waiting">Retired</Badge>}
        </p>
        <p className="text-muted text-sm">
          Version {version}. {describeUse(script)}
        </p>
      </div>
      <Menu
        heading={<strong>{name}</strong>}
        items={is_default ? [rename] : [rename, ...others]}
        trigger={
          <Button aria-label={`More for ${name}`} size="icon" variant="quiet">
            <Ellipsis className="size-5" />
          </Button>
        }
      />
      {Asking && <Asking script={script} onClose={() => setAsking(null)} />}
    </li>
  );
}

export function ScriptList() {
  return (
    <Answer
      query={useNamedScripts()}
      failure="Failed to load the scripts"
      empty="There is no script yet. Volunteers can record results and support without one."
    >
      {(scripts) => (
        <ul aria-label="Scripts" className="divide-y divide-line">
          {scripts.map((script) => (
            <Entry key={script.id} script={script} />
          ))}
        </ul>
      )}
    </Answer>
  );
}
