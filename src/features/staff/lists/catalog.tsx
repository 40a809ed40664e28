import { createContext, type ReactNode, use, useMemo } from "react";
import { type KnownOptions, type ListChoices, namesOf, optionsOf } from "#domain/lists/choices.ts";
import type { Names } from "#domain/lists/describe-filter.ts";
import type { SavedList } from "#domain/lists/saved-list.ts";
import { Loading } from "#ui/loading.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useListChoices, useLists } from "#widgets/lists/calls.ts";

type Catalog = {
  lists: SavedList[];
  /** False while the lists are those of an earlier visit. */
  isFresh: boolean;
  choices: ListChoices;
  options: KnownOptions;
  names: Names;
};

const CatalogContext = createContext<Catalog | null>(null);

/** The saved lists, and all that a condition can name. */
export function useCatalog(): Catalog {
  const catalog = use(CatalogContext);
  if (!catalog) throw new Error("This belongs inside WithCatalog.");
  return catalog;
}

export function WithCatalog({ children }: { children: ReactNode }) {
  const listsQuery = useLists();
  const choicesQuery = useListChoices();
  const lists = listsQuery.data;
  const choices = choicesQuery.data;
  const isFresh = listsQuery.isFetchedAfterMount && listsQuery.isSuccess;
  const known = useMemo(() => {
    if (!lists || !choices) return null;
    const options = optionsOf(choices, lists);
    return { lists, choices, options, names: namesOf(options, lists) };
  }, [lists, choices]);

  const both = {
    error: listsQuery.error ?? choicesQuery.error,
    isFetching: listsQuery.isFetching || choicesQuery.isFetching,
    refetch: () => Promise.all([listsQuery.refetch(), choicesQuery.refetch()]),
  };
  return (
    <div className="grid grid-cols-1 gap-4">
      <QueryError title="Failed to load the lists" query={both} />
      {known ? (
        <CatalogContext value={{ ...known, isFresh }}>{children}</CatalogContext>
      ) : (
        !both.error && <Loading />
      )}
    </div>
  );
}
