import type { UseQueryResult } from "@tanstack/react-query";
import type { Call, RowFrom } from "#backend/calls.ts";
import { actionsOf } from "#domain/accounts/audit-log.ts";
import type { Organizing } from "#domain/accounts/organizer.ts";
import type { Role } from "#domain/accounts/team-invitation.ts";
import { type AccountWork, getAccountWork } from "#widgets/accounts/calls.ts";
import { type WithStandings, withStandings } from "#widgets/consent/calls.ts";
import { rowsIn, type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useCan } from "#workspace/use-can.ts";
import { useServerQuery, useServerWork } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const ACCOUNTS = "accounts";

export const LONGEST_SEARCH = 200;

export type Account = RowFrom<"get_people">;

export function useAccounts(search: string, among: string): ServerPage<WithStandings<Account>> {
  return useServerPage([ACCOUNTS, "all", search, among], (span) =>
    withStandings<Account>(
      ({ user_id }) => user_id,
      (client) => client.rpc("get_people", { search, among, ...rowsIn(span) }),
    ),
  );
}

/** The first few active accounts that match. Nothing is asked until there is a search. */
export function useHeirSearch(search: string): UseQueryResult<Account[]> {
  return useServerQuery(
    [ACCOUNTS, "heirs", search],
    (client) => client.rpc("get_people", { search, among: "active", first_row: 0, row_count: 6 }),
    search !== "",
  );
}

export function setRole(userId: string, role: Role): Call<unknown> {
  return (client) => client.rpc("set_user_role", { target_user_id: userId, new_role: role });
}

/** Says all that they hold afterwards. With no counties, it ends the role. */
export function setOrganizer(userId: string, held: Organizing): Call<unknown> {
  const { counties, can_export, can_write } = held;
  return (client) =>
    client.rpc("set_organizer", { target_user_id: userId, counties, can_export, can_write });
}

/** With no heir, their contacts are held for staff. */
export function deactivateAccount(userId: string, heirId: string | undefined): Call<unknown> {
  return (client) => client.rpc("deactivate_user", { target_user_id: userId, heir_id: heirId });
}

export function reactivateAccount(userId: string): Call<unknown> {
  return (client) => client.rpc("reactivate_user", { target_user_id: userId });
}

export function useAccountWork(): UseQueryResult<AccountWork[]> {
  return useServerWork(ACCOUNTS, getAccountWork, (work) => work.length > 0);
}

/** With no id and no name, the contacts that have no owner. */
export type ContactGroup = { user_id: string | null; name: string | null; contacts: number };

export type HeldContact = RowFrom<"get_held_contacts">;

export function useHeldContactGroups(): UseQueryResult<ContactGroup[]> {
  return useServerQuery([ACCOUNTS, "held groups"], (client) =>
    client.rpc("get_held_contact_groups"),
  );
}

export function useHeldContacts({ user_id }: ContactGroup): ServerPage<WithStandings<HeldContact>> {
  const from = { former_owner_id: user_id ?? undefined };
  return useServerPage([ACCOUNTS, "held", user_id], (span) =>
    withStandings<HeldContact>(
      ({ id }) => id,
      (client) => client.rpc("get_held_contacts", { ...from, ...rowsIn(span) }),
    ),
  );
}

/** Gives how many were handed on. */
export function handOnContacts({ user_id }: ContactGroup, heirId: string): Call<number> {
  return (client) =>
    client.rpc("hand_on_contacts", { former_owner_id: user_id ?? undefined, heir_id: heirId });
}

/** With no id and no name, the visits of deleted accounts. */
export type VisitGroup = { user_id: string | null; name: string | null; visits: number };

export type HeldVisit = RowFrom<"get_held_visits">;

export function useHeldVisitGroups(): UseQueryResult<VisitGroup[]> {
  return useServerQuery([ACCOUNTS, "held visit groups"], (client) =>
    client.rpc("get_held_visit_groups"),
  );
}

export function useHeldVisits({ user_id }: VisitGroup): ServerPage<HeldVisit> {
  const from = { volunteer_id: user_id ?? undefined };
  return useServerPage(
    [ACCOUNTS, "held visits", user_id],
    (span) => (client) => client.rpc("get_held_visits", { ...from, ...rowsIn(span) }),
  );
}

/** Gives how many were accepted or discarded. */
export function settleHeldVisits({ user_id, visits }: VisitGroup, accept: boolean): Call<number> {
  return (client) =>
    client.rpc("settle_held_visits", { volunteer_id: user_id ?? undefined, accept, seen: visits });
}

/** With no id and no name, the visits of deleted accounts. */
export type WorkGroup = { user_id: string | null; name: string | null; items: number };

export type WaitingItem = RowFrom<"get_waiting_work">;

/** Only staff ask. */
export function useWaitingWorkGroups(): UseQueryResult<WorkGroup[]> {
  return useServerQuery(
    [ACCOUNTS, "waiting work groups"],
    (client) => client.rpc("get_waiting_work_groups"),
    useCan("doors.review") === true,
  );
}

export function useWaitingWork({ user_id }: WorkGroup): ServerPage<WaitingItem> {
  const from = { volunteer_id: user_id ?? undefined };
  return useServerPage(
    [ACCOUNTS, "waiting work", user_id],
    (span) => (client) => client.rpc("get_waiting_work", { ...from, ...rowsIn(span) }),
  );
}

/** Gives how many were counted or discarded. */
export function settleWaitingWork({ user_id, items }: WorkGroup, accept: boolean): Call<number> {
  return (client) =>
    client.rpc("settle_waiting_work", { volunteer_id: user_id ?? undefined, accept, seen: items });
}

export type QuietPhone = RowFrom<"get_quiet_phones">;

export function useQuietPhones(): ServerPage<QuietPhone> {
  return useServerPage(
    [ACCOUNTS, "quiet phones"],
    (span) => (client) => client.rpc("get_quiet_phones", rowsIn(span)),
  );
}

export function dismissQuietPhone(phone: QuietPhone): Call<unknown> {
  return (client) =>
    client.rpc("dismiss_quiet_phone", {
      target_user_id: phone.user_id,
      target_device: phone.device,
    });
}

/** An empty `kind` asks for everything. */
export function useLog(kind: string): ServerPage<RowFrom<"get_audit_log">> {
  return useServerPage(
    ["log", kind],
    (span) => (client) =>
      client.rpc("get_audit_log", { ...rowsIn(span), actions: actionsOf(kind) }),
  );
}
