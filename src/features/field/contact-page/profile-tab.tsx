import { INTERESTS } from "#campaign/interests.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import { CONTACT_METHODS, ENGAGEMENT_LEVELS } from "#domain/contacts/contact-profile.ts";
import { whoReadsNotes, whoReadsStances } from "#domain/contacts/note-readers.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { FieldNote, TextArea } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useProfileForm } from "./use-profile-form.ts";

const CHOICES = [
  { field: "engagement_level", label: "Engagement level", options: ENGAGEMENT_LEVELS },
  {
    field: "preferred_contact_method",
    label: "Preferred contact method",
    options: CONTACT_METHODS,
  },
] as const;

export function ProfileTab({ contact }: { contact: Contact }) {
  const { values, errors, change, write, ...form } = useProfileForm(contact);
  if (!form.isReady) return null;

  const bindNotes = (field: "notes" | `stance_${string}`) => ({
    value: values[field] ?? "",
    error: errors[field],
    readOnly: write.isBusy,
    hint: <FieldNote>{(field === "notes" ? whoReadsNotes : whoReadsStances)(contact)}</FieldNote>,
    onChange: (text: string) => change(field, text),
  });

  return (
    <Form onSubmit={form.save} className="grid grid-cols-1 gap-3">
      <Card title="Interested issues">
        <p className="text-muted">Tick an issue to note where they stand on it.</p>
        {Object.entries(INTERESTS).map(([issue, label]) => (
          <div key={issue}>
            <Checkbox
              label={label}
              checked={values[`interest_${issue}`] ?? false}
              onChange={(isTicked) => change(`interest_${issue}`, isTicked)}
            />
            {/* Notes stay in sight when the tick goes, since they stay stored. */}
            {(values[`interest_${issue}`] || values[`stance_${issue}`] !== null) && (
              <TextArea
                label={`Stance notes: ${label}`}
                rows={2}
                className="mb-2 ml-10 [&>label]:font-normal [&>label]:text-muted"
                {...bindNotes(`stance_${issue}`)}
              />
            )}
          </div>
        ))}
      </Card>

      <Card title="Keeping in touch">
        <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
          {CHOICES.map(({ field, label, options }) => (
            <ChoiceField
              key={field}
              label={label}
              value={values[field]}
              onChange={(value) => change(field, value)}
              choices={options}
            />
          ))}
          <TextArea label="Notes" rows={3} className="col-span-full" {...bindNotes("notes")} />
          <Checkbox
            label="Do not contact"
            description="Your own mark. It stops invitations, reminders and shares to this contact."
            className="col-span-full"
            checked={values.do_not_contact}
            onChange={(isMarked) => change("do_not_contact", isMarked)}
          />
        </div>
      </Card>

      <WriteError title="Failed to update profile" error={write.error} />
      {/* Once there is something to save, the button follows the thumb. */}
      <div
        className={`flex gap-2 *:grow md:*:grow-0 ${
          form.isChanged
            ? "sticky bottom-foot z-10 -my-2 bg-page py-2 cramped:static md:bottom-(--player-height)"
            : ""
        }`}
      >
        <Button type="submit" variant="primary">
          Save Profile
        </Button>
        {form.isChanged && <Button onClick={form.discard}>Discard changes</Button>}
      </div>
    </Form>
  );
}
