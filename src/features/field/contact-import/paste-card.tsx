import { useState } from "react";
import { isBlank } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { TextArea } from "#ui/field.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import type { Origin } from "./use-import.ts";

export function PasteCard({ onOpen }: { onOpen(origin: Origin): void }) {
  const draft = useDraft<string>("pasted");
  const [hasTried, setHasTried] = useState(false);
  const text = draft.value ?? "";

  function preview(): void {
    setHasTried(true);
    if (!isBlank(text)) onOpen({ name: "Pasted text", source: text });
  }

  return (
    <Card className="grid grid-cols-1 gap-3">
      <TextArea
        label="Or paste a list"
        rows={4}
        spellCheck={false}
        autoCapitalize="none"
        placeholder={"Pat Lee, pat@example.com\nSam Berg, 712-555-0134"}
        error={hasTried && isBlank(text) ? "Paste or type at least one person." : undefined}
        value={text}
        onChange={(typed) => draft.change(typed || null)}
      />
      <Button onClick={preview}>Preview the list</Button>
    </Card>
  );
}
