import { useEffect, useState } from "react";
import { useNavigate } from "react-router-dom";
import type { Guest } from "#domain/events/guest-form.ts";
import { carrying } from "#ui/use-link-parameters.ts";

/** In memory and never in the history, so that the next visitor's Back button shows nobody's address. */
let justSent: { token: string; guest: Guest } | undefined;

/** Leads to the page of a sign-up, with what was typed for it. */
export function useOpenRsvp(replace = false): (token: string, guest?: Guest) => void {
  const navigate = useNavigate();
  return (token, guest) => {
    justSent = guest && { token, guest };
    navigate("/rsvp", { replace, state: carrying({ token }) });
  };
}

/** Only for the first showing of the page. */
export function useJustSent(token: string): Guest | undefined {
  const [sent] = useState(justSent);
  useEffect(() => {
    justSent = undefined;
  }, []);
  return sent?.token === token ? sent.guest : undefined;
}
