import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "react-router-dom";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { PERSON_FIELDS, personForForm, takePerson } from "./tab-memory.ts";

type LinkedPerson = Partial<AccountValues>;

function readPerson(query: URLSearchParams): LinkedPerson {
  const [firstName, ...otherNames] = query.get("name")?.trim().split(/\s+/) ?? [];
  const person: LinkedPerson = firstName ? { firstName, lastName: otherNames.join(" ") } : {};
  for (const field of PERSON_FIELDS) {
    const text = query.get(field);
    if (text) person[field] = text;
  }
  // A plus sign that nobody encoded arrives as a space.
  if (person.email) person.email = person.email.trim().replaceAll(" ", "+");
  return person;
}

/**
 * Hands `onPerson` the personal details that this link, or an earlier one in the tab, brought.
 * Gives the rest of the query once that is done: a prerendered page cannot read it any sooner.
 */
export function useLinkDetails(onPerson: (person: LinkedPerson) => void): URLSearchParams | null {
  const { search } = useLocation();
  const [rest, setRest] = useState<URLSearchParams | null>(null);

  const takeDetails = useEffectEvent(() => {
    const others = takePerson(search);
    const person = (others || !rest) && personForForm();
    if (person) onPerson(readPerson(new URLSearchParams(person)));
    setRest(others ?? new URLSearchParams(search));
  });
  useEffect(() => takeDetails(), [search]);

  return rest;
}
