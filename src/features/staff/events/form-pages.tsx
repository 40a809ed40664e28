import { type ReactNode, useState } from "react";
import { Link, useParams, useSearchParams } from "react-router-dom";
import type { HostOffer, OrganizedEvent } from "#domain/events/organized-event.ts";
import { blankForm, copyOf, formOf, withOffer } from "#domain/events/plan-form.ts";
import { dayIn } from "#domain/events/shift.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { useHostOffer } from "#widgets/events/calls.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { useOrganizedEvent } from "./calls.ts";
import { EventForm } from "./event-form.tsx";
import { type Ground, useGround } from "./use-ground.ts";

function Page({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-4">
      <PageHeading title={title} />
      {children}
    </div>
  );
}

function SeeEvent({ id, children }: { id: string; children: string }) {
  const open = (
    <Button asChild variant="quiet">
      <Link to={`/organize/${id}`}>Open it</Link>
    </Button>
  );
  return (
    <Notice tone="plain" action={open}>
      {children}
    </Notice>
  );
}

export function EditPage() {
  const { eventId = "" } = useParams();
  const query = useOrganizedEvent(eventId);
  const ground = useGround();

  function form(event: OrganizedEvent) {
    if (event.is_cancelled) {
      return <SeeEvent id={eventId}>This event has been cancelled.</SeeEvent>;
    }
    const first = { key: eventId, form: formOf(event), seenVersion: event.version };
    return ground && <EventForm key={eventId} about={eventId} {...{ first, ground }} />;
  }

  return (
    <Page title="Edit event">
      <Answer query={query} failure="Failed to load the event">
        {form}
      </Answer>
    </Page>
  );
}

type NewFormProps = { ground: Ground; original?: OrganizedEvent; offer?: HostOffer };

function NewForm({ ground, original, offer }: NewFormProps) {
  const [params] = useSearchParams();

  function start() {
    const precinct =
      ground.own.find(({ id }) => id === params.get("precinct")) ??
      (ground.isEverywhere ? undefined : ground.own[0]);
    const blank = blankForm(ground.organizer, precinct?.id ?? "");
    if (original) return copyOf(original, dayIn(original.time_zone, Date.now()));
    return offer ? withOffer(blank, offer) : blank;
  }
  const [first] = useState(() => ({ key: crypto.randomUUID(), form: start(), seenVersion: null }));

  const about = `new${original?.plan.id ?? offer?.id ?? ""}`;
  return <EventForm {...{ about, first, ground, offer }} />;
}

function CopyForm({ id, ground }: { id: string; ground: Ground }) {
  return (
    <Answer query={useOrganizedEvent(id)} failure="Failed to load the event">
      {(original) => <NewForm {...{ ground, original }} />}
    </Answer>
  );
}

function OfferForm({ id, ground }: { id: string; ground: Ground }) {
  return (
    <Answer query={useHostOffer(id)} failure="Failed to load the offer">
      {(offer) =>
        offer.event_id ? (
          <SeeEvent id={offer.event_id}>This offer is an event already.</SeeEvent>
        ) : (
          <NewForm {...{ ground, offer }} />
        )
      }
    </Answer>
  );
}

export function NewPage() {
  const [params] = useSearchParams();
  const [copy, offer] = [params.get("copy"), params.get("offer")];
  const ground = useGround();
  return (
    <Page title={offer ? "Approve a house party" : copy ? "Copy event" : "New event"}>
      {!ground ? (
        <Loading />
      ) : offer ? (
        <OfferForm key={offer} id={offer} ground={ground} />
      ) : copy ? (
        <CopyForm key={copy} id={copy} ground={ground} />
      ) : (
        <NewForm ground={ground} />
      )}
    </Page>
  );
}
