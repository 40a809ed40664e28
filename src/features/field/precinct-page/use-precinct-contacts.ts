import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useMemo } from "react";
import { contactSchema } from "#domain/contacts/contact.ts";
import { type ListedContact, listPrecinctContacts } from "#store/contact-queries.ts";
import { usePhoneQuery, useSyncSummary } from "#workspace/workspace.ts";
import { useContactsOnServer } from "./calls.ts";

type PrecinctContacts = { listed: ListedContact[] | undefined; online: UseQueryResult };

/** Those on the phone. Staff, whose phones hold only their own, get the rest while online. */
export function usePrecinctContacts(precinctId: string, readsAll: boolean): PrecinctContacts {
  const online = useContactsOnServer(precinctId, readsAll);
  const fetched = useMemo(
    () => (readsAll && online.data ? contactSchema.array().parse(online.data) : []),
    [readsAll, online.data],
  );

  // No pull brings back what staff did to other people's contacts, so it is asked for.
  const waiting = useSyncSummary()?.waiting;
  const refetch = useEffectEvent(() => readsAll && online.isFetched && online.refetch());
  useEffect(() => void (waiting === 0 && refetch()), [waiting]);

  const listed = usePhoneQuery(
    (db) => listPrecinctContacts(db, precinctId, fetched),
    [precinctId, fetched],
  );
  return { listed, online };
}
