import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { ImportCard } from "./import-card.tsx";
import { PastImportsCard } from "./past-imports-card.tsx";

export function PeopleImportPage() {
  return (
    <StaffPage
      title="Import people"
      about="Last cycle's volunteers, donors, past support or a do-not-call list."
    >
      <ImportCard />
      <PastImportsCard />
    </StaffPage>
  );
}
