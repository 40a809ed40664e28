import { useSearchParams } from "react-router-dom";
import { GROUP_NAMES, type Group } from "#domain/volunteers/groups.ts";

export type Tab = Group | "second_look";

/** `page` counts from 0. */
export type Place = { tab: Tab; page: number };

export const TABS: Tab[] = [...GROUP_NAMES, "second_look"];

export function addressOf({ tab, page }: Place): string {
  return `?group=${tab}${page > 0 ? `&page=${page + 1}` : ""}`;
}

/** It is in the address, so that Back from someone's page returns to their row. */
export function usePlace(): Place {
  const [address] = useSearchParams();
  const page = address.get("page") ?? "";
  return {
    tab: TABS.find((tab) => tab === address.get("group")) ?? "new",
    page: /^[1-9]\d{0,4}$/.test(page) ? Number(page) - 1 : 0,
  };
}
