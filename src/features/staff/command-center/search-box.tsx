import { useMatch, useNavigate } from "react-router-dom";
import { personPath } from "#widgets/people/person-link.tsx";
import { PersonPicker } from "#widgets/people/person-picker.tsx";

const RESULTS = "/admin/people";

/** Above every staff page but the page of results, which has the same box in its own place. */
export function SearchBox() {
  const navigate = useNavigate();
  if (useMatch(RESULTS)) return null;
  return (
    <search className="mb-1 md:-mt-3 md:max-w-xl">
      <PersonPicker
        isOverPage
        label="Find anyone"
        onPick={({ id }) => navigate(personPath(id))}
        // In the history's state and not the address, which is copied, logged and synced.
        onSeeAll={(search) => navigate(RESULTS, { state: { search } })}
      />
    </search>
  );
}
