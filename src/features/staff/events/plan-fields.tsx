import { EVENT_TYPES, eventTypeLabel } from "#domain/events/event.ts";
import type { HostOffer, OrganizedEvent } from "#domain/events/organized-event.ts";
import { VISIBILITIES } from "#domain/events/plan.ts";
import type { PlanErrors } from "#domain/events/plan-check.ts";
import type { PlanForm } from "#domain/events/plan-form.ts";
import type { FieldErrors } from "#domain/forms/form.ts";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { FieldNote, TextArea, TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import type { PlanDraft } from "./use-plan-draft.ts";

export type FieldsProps = { draft: PlanDraft; errors: FieldErrors<PlanErrors> };

type TypedField = { [Field in keyof PlanForm]: PlanForm[Field] extends string ? Field : never };

export function bind({ draft, errors }: FieldsProps, field: TypedField[keyof PlanForm]) {
  return {
    value: draft.form[field],
    error: errors[field],
    onChange: (value: string) => draft.change({ [field]: value }),
  };
}

const KINDS = Object.fromEntries(EVENT_TYPES.map((type) => [type, eventTypeLabel(type)]));

export function AboutFields({ offer, ...fields }: FieldsProps & { offer: HostOffer | undefined }) {
  const { draft } = fields;
  const chooseKind = (event_type: string) =>
    draft.change({ event_type, ...(event_type === "House Party" && { is_address_private: true }) });
  return (
    <Card className="grid grid-cols-1 gap-3 md:grid-cols-[1fr_2fr]">
      {offer?.message && (
        <Notice tone="plain" className="col-span-full whitespace-pre-wrap">
          <strong>{offer.name} wrote:</strong> {offer.message}
        </Notice>
      )}
      <ChoiceField
        label="Kind"
        choices={KINDS}
        {...bind(fields, "event_type")}
        onChange={chooseKind}
      />
      <TextField label="Title" autoComplete="off" {...bind(fields, "title")} />
    </Card>
  );
}

export function DetailFields(fields: FieldsProps) {
  return (
    <Card title="Details">
      <div className="grid grid-cols-1 gap-3">
        <TextArea
          label="Public details"
          rows={4}
          hint={<FieldNote>For anyone who sees the event.</FieldNote>}
          {...bind(fields, "description")}
        />
        <TextArea
          label="Private details"
          rows={3}
          hint={<FieldNote>Only for those who have a place: where to park, which door.</FieldNote>}
          {...bind(fields, "private_details")}
        />
      </div>
    </Card>
  );
}

export const WHO_SEES: Record<string, string> = {
  draft: "Only organizers and those who run it see it. Nobody can sign up yet.",
  link: "It is not listed on the site, or in other volunteers’ apps. Anyone with its link can sign up.",
  public: "It is listed on the site, and anyone can sign up.",
};

export function VisibilityField(props: FieldsProps & { saved: OrganizedEvent | undefined }) {
  const { saved, draft } = props;
  const { visibility } = draft.form;
  const isInUse = saved?.has_results || saved?.shifts.some(({ rsvps }) => rsvps.length > 0);
  const choices = {
    ...(!visibility && { "": "Choose…" }),
    ...((!isInUse || visibility === "draft") && { draft: VISIBILITIES.draft }),
    link: VISIBILITIES.link,
    public: VISIBILITIES.public,
  };
  return (
    <Card>
      <ChoiceField
        label="Who can see it"
        choices={choices}
        hint={<FieldNote>{WHO_SEES[visibility]}</FieldNote>}
        {...bind(props, "visibility")}
      />
    </Card>
  );
}
