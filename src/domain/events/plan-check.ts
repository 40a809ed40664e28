import { z } from "zod";
import { addDays, daysBetween, formatDate } from "#domain/formats/dates.ts";
import { isPhone } from "#domain/formats/phone.ts";
import { tidy, tidyLine } from "#domain/formats/text.ts";
import { type Checked, check, requiredText, textOfAtMost } from "#domain/forms/form.ts";
import { MOST_WEEKS, type PlanToSave } from "./plan.ts";
import type { PlanForm, ShiftForm } from "./plan-form.ts";

/** A shift's errors are named as "day <its key>". */
export type PlanErrors = Record<string, string>;

export const shiftField = (field: keyof ShiftForm, { key }: ShiftForm) => `${field} ${key}`;

const line = (schema: z.ZodString) => z.string().transform(tidyLine).pipe(schema);
const text = (schema: z.ZodString) => z.string().transform(tidy).pipe(schema);
const emptyOr = (isValid: (typed: string) => boolean, message: string) =>
  line(z.string().refine((typed) => !typed || isValid(typed), message)).transform(
    (typed) => typed || null,
  );

const fieldsSchema = z.object({
  event_type: z.string(),
  visibility: z.enum(["draft", "link", "public"], "Choose who can see it."),
  title: line(requiredText(120, "The title")),
  location: line(requiredText(120, "The place")),
  address: line(textOfAtMost(200, "The address")),
  city: line(textOfAtMost(80, "The city")),
  zip_code: emptyOr((typed) => /^\d{5}$/.test(typed), "A ZIP code has five digits, like 50010."),
  is_address_private: z.boolean(),
  host_name: line(textOfAtMost(120, "The host’s name")),
  host_phone: emptyOr(isPhone, "Enter a whole phone number, with its area code."),
  description: text(textOfAtMost(5000, "The public text")),
  private_details: text(textOfAtMost(2000, "The private text")),
});

const isDay = (day: string) =>
  z.iso.date().safeParse(day).success && day > "2000-01-01" && day < "2099-12-31";

export function firstDayOf({ shifts }: PlanForm): string | undefined {
  return shifts
    .map(({ day }) => day)
    .filter(isDay)
    .sort()[0];
}

function shiftErrors(form: PlanForm, shift: ShiftForm): Partial<ShiftForm> {
  const { day, starts, ends, capacity } = shift;
  const timesOf = (each: ShiftForm) => [each.day, each.starts, each.ends].join();
  const daysIn = daysBetween(firstDayOf(form) ?? day, day);
  const places = /^\d+$/.test(capacity.trim()) ? Number(capacity) : 0;
  const errors: Partial<ShiftForm> = {};

  if (!isDay(day)) errors.day = day ? "Check the year." : "Enter a date.";
  else if (daysIn > 30) errors.day = "An event can last a month at most.";
  else if (form.is_weekly && daysIn > 6) errors.day = "Weekly shifts fall within seven days.";
  else if (form.shifts.find((other) => timesOf(other) === timesOf(shift)) !== shift) {
    errors.day = "Another shift has the same times.";
  }
  if (!starts) errors.starts = "Enter a time.";
  if (!ends) errors.ends = "Enter a time.";
  else if (ends === starts) errors.ends = "It ends when it starts.";
  if (capacity.trim() && (places < 1 || places > 10_000)) errors.capacity = "Enter 1 to 10,000.";
  return errors;
}

/** How many events a weekly form makes. Null while its dates are not whole. */
export function weeksOf(form: PlanForm): number | null {
  const first = firstDayOf(form);
  if (!first || !isDay(form.weekly_until)) return null;
  return Math.floor(daysBetween(first, form.weekly_until) / 7) + 1;
}

function weeklyError(form: PlanForm): string | undefined {
  const [first, weeks] = [firstDayOf(form), weeksOf(form)];
  if (!form.is_weekly || !first) return undefined;
  if (weeks === null) return "Enter the last date.";
  if (weeks < 2) return `The second week is ${formatDate(addDays(first, 7))}.`;
  const last = formatDate(addDays(first, 7 * (MOST_WEEKS - 1)));
  return weeks > MOST_WEEKS ? `It can run for ${MOST_WEEKS} weeks, until ${last}.` : undefined;
}

/** The title, the place's name and the public text are shown to everyone. */
function leaks({ is_address_private, address, ...form }: PlanForm): PlanErrors {
  const street = tidyLine(address.split(",")[0] ?? "").toLowerCase();
  if (!is_address_private || !/\d \D/.test(street)) return {};
  return Object.fromEntries(
    (["title", "location", "description"] as const)
      .filter((field) => form[field].toLowerCase().includes(street))
      .map((field) => [field, "This is public, and it gives the private address away."]),
  );
}

export function checkPlanForm(id: string, form: PlanForm): Checked<PlanToSave, PlanErrors> {
  const fields = check(fieldsSchema, form);
  const weekly = weeklyError(form);
  const errors: PlanErrors = {
    ...leaks(form),
    ...(!fields.ok && fields.errors),
    ...(weekly && { weekly_until: weekly }),
  };
  for (const shift of form.shifts) {
    for (const [field, error] of Object.entries(shiftErrors(form, shift))) {
      errors[shiftField(field as keyof ShiftForm, shift)] = error;
    }
  }
  if (!fields.ok || Object.keys(errors).length > 0) return { ok: false, errors };

  const [lon = null, lat = null] = form.point ?? [];
  const value = {
    ...fields.value,
    id,
    lon,
    lat,
    precinct_id: form.precinct_id || null,
    host_ids: form.hosts.map((host) => host.id),
    shifts: form.shifts.map(({ key, capacity, ...times }) => ({
      slot: key,
      ...times,
      capacity: capacity.trim() ? Number(capacity) : null,
    })),
    ...(form.is_weekly && { weekly_until: form.weekly_until }),
  };
  return { ok: true, value };
}
