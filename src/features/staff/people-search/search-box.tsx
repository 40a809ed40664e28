import { Search } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useMatch, useNavigate } from "react-router-dom";
import { tidyLine } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { useSettled } from "#ui/use-settled.ts";
import { personPath } from "#widgets/people/person-link.tsx";
import { PersonPicker } from "#widgets/people/person-picker.tsx";
import { SearchInput } from "#widgets/people/search-input.tsx";
import { RESULTS_PATH, useKeptSearch } from "./kept-search.ts";

const SECOND_ROW = "max-md:order-last max-md:w-full max-md:px-2.5 max-md:pb-2";

const LABEL = "Find anyone";

/** The page below it shows the results, so it needs no list of its own. */
function ResultsInput() {
  const kept = useKeptSearch();
  const navigate = useNavigate();
  const [typed, setTyped] = useState(kept);
  const search = useSettled(tidyLine(typed));
  useEffect(() => {
    if (search !== kept) void navigate(RESULTS_PATH, { replace: true, state: { search } });
  }, [search, kept, navigate]);
  return <SearchInput autoFocus hasShortcut aria-label={LABEL} value={typed} onChange={setTyped} />;
}

/** Above every staff page. A phone has room only for a button, which opens the box and its page. */
export function SearchBox() {
  const navigate = useNavigate();
  const isOnResults = useMatch(RESULTS_PATH);
  return (
    <>
      {!isOnResults && (
        <Button asChild variant="quiet" size="icon" className="md:hidden">
          <Link to={RESULTS_PATH} aria-label={LABEL}>
            <Search />
          </Link>
        </Button>
      )}
      <search
        className={`block md:w-96 md:pointer-fine:[&_input]:min-h-10 lg:w-112 ${isOnResults ? SECOND_ROW : "max-md:hidden"}`}
      >
        {isOnResults ? (
          <ResultsInput />
        ) : (
          <PersonPicker
            isOverPage
            label={LABEL}
            onPick={({ id }) => navigate(personPath(id))}
            onSeeAll={(search) => navigate(RESULTS_PATH, { state: { search } })}
          />
        )}
      </search>
    </>
  );
}
