import { useEffect, useState } from "react";
import { useLocation, useNavigationType } from "react-router-dom";

const KEY = "porchlight-district-search";

function recall(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** What is typed in the search. It is still there after a reload, and after either Back. */
export function useKeptSearch(): [string, (query: string) => void] {
  const { state } = useLocation();
  const isReturning = useNavigationType() === "POP" || state?.isBack;
  const [query, setQuery] = useState(() => (isReturning ? recall() : ""));

  useEffect(() => {
    try {
      sessionStorage.setItem(KEY, query);
    } catch {
      // A browser that forbids storage only loses the search.
    }
  }, [query]);
  return [query, setQuery];
}
