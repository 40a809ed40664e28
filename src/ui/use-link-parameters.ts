import { useEffect } from "react";
import { useLocation, useNavigate } from "react-router-dom";

/**
 * What an e-mail's link carries, in its query or, as Supabase writes it, after the #. That moves
 * from the address to the tab's history entry, where a reload finds it and a copied link does not.
 */
export function useLinkParameters(): URLSearchParams {
  const { pathname, search, hash, state } = useLocation();
  const navigate = useNavigate();
  const carried = [search.slice(1), hash.slice(1)].filter(Boolean).join("&");

  useEffect(() => {
    // The skip link's #content is no parameter.
    if (carried.includes("=")) navigate(pathname, { replace: true, state: { carried } });
  }, [carried, pathname, navigate]);
  return new URLSearchParams(carried.includes("=") ? carried : state?.carried);
}

/** The state with which to open such a page from within the site, so that no address shows them. */
export function carrying(parameters: Record<string, string>): { carried: string } {
  return { carried: String(new URLSearchParams(parameters)) };
}
