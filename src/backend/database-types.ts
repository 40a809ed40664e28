// Generated from the migrations by `npm run types`. Do not edit.

export type Json =
  | string
  | number
  | boolean
  | null
  | { [key: string]: Json | undefined }
  | Json[]

export type Database = {
  public: {
    Tables: {
      activists: {
        Row: {
          address: string | null
          city: string | null
          id: string
          is_active: boolean
          precinct_id: string | null
          referral_code: string
          state: string | null
          sync_stamp: unknown
          user_id: string
          zip_code: string | null
        }
        Insert: {
          address?: string | null
          city?: string | null
          id?: string
          is_active?: boolean
          precinct_id?: string | null
          referral_code?: string
          state?: string | null
          sync_stamp?: unknown
          user_id: string
          zip_code?: string | null
        }
        Update: {
          address?: string | null
          city?: string | null
          id?: string
          is_active?: boolean
          precinct_id?: string | null
          referral_code?: string
          state?: string | null
          sync_stamp?: unknown
          user_id?: string
          zip_code?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "activists_precinct_id_fkey"
            columns: ["precinct_id"]
            isOneToOne: false
            referencedRelation: "precincts"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "activists_user_id_fkey"
            columns: ["user_id"]
            isOneToOne: true
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      audit_log: {
        Row: {
          action: string
          details: Json
          done_at: string
          done_by: string | null
          id: number
        }
        Insert: {
          action: string
          details: Json
          done_at?: string
          done_by?: string | null
          id?: never
        }
        Update: {
          action?: string
          details?: Json
          done_at?: string
          done_by?: string | null
          id?: never
        }
        Relationships: [
          {
            foreignKeyName: "audit_log_done_by_fkey"
            columns: ["done_by"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      business_card_contacts: {
        Row: {
          created_at: string
          email: string
          email_consent: string | null
          first_name: string
          id: string
          last_name: string
          owner_id: string | null
          phone: string | null
          sms_consent: string | null
          source: string
          status: string
          website: string | null
        }
        Insert: {
          created_at?: string
          email: string
          email_consent?: string | null
          first_name: string
          id?: string
          last_name: string
          owner_id?: string | null
          phone?: string | null
          sms_consent?: string | null
          source?: string
          status?: string
          website?: string | null
        }
        Update: {
          created_at?: string
          email?: string
          email_consent?: string | null
          first_name?: string
          id?: string
          last_name?: string
          owner_id?: string | null
          phone?: string | null
          sms_consent?: string | null
          source?: string
          status?: string
          website?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "business_card_contacts_owner_id_fkey"
            columns: ["owner_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      contact_history: {
        Row: {
          changed_at: string
          changed_by: string | null
          contact_id: string
          field: string
          id: number
          new_value: string | null
          old_value: string | null
          was_conflict: boolean
        }
        Insert: {
          changed_at?: string
          changed_by?: string | null
          contact_id: string
          field: string
          id?: never
          new_value?: string | null
          old_value?: string | null
          was_conflict: boolean
        }
        Update: {
          changed_at?: string
          changed_by?: string | null
          contact_id?: string
          field?: string
          id?: never
          new_value?: string | null
          old_value?: string | null
          was_conflict?: boolean
        }
        Relationships: [
          {
            foreignKeyName: "contact_history_changed_by_fkey"
            columns: ["changed_by"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
          {
            foreignKeyName: "contact_history_contact_id_fkey"
            columns: ["contact_id"]
            isOneToOne: false
            referencedRelation: "supporter_contacts"
            referencedColumns: ["id"]
          },
        ]
      }
      contact_interests: {
        Row: {
          contact_id: string
          is_interested: boolean
          issue: string
          stance_notes: string | null
        }
        Insert: {
          contact_id: string
          is_interested?: boolean
          issue: string
          stance_notes?: string | null
        }
        Update: {
          contact_id?: string
          is_interested?: boolean
          issue?: string
          stance_notes?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "contact_interests_contact_id_fkey"
            columns: ["contact_id"]
            isOneToOne: false
            referencedRelation: "supporter_contacts"
            referencedColumns: ["id"]
          },
        ]
      }
      contact_messages: {
        Row: {
          created_at: string
          email: string
          email_consent: string | null
          id: string
          interest: string
          message: string
          name: string
          owner_id: string | null
          phone: string | null
          status: string
          website: string | null
        }
        Insert: {
          created_at?: string
          email: string
          email_consent?: string | null
          id?: string
          interest?: string
          message: string
          name: string
          owner_id?: string | null
          phone?: string | null
          status?: string
          website?: string | null
        }
        Update: {
          created_at?: string
          email?: string
          email_consent?: string | null
          id?: string
          interest?: string
          message?: string
          name?: string
          owner_id?: string | null
          phone?: string | null
          status?: string
          website?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "contact_messages_owner_id_fkey"
            columns: ["owner_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      contact_outreach: {
        Row: {
          contact_id: string
          created_at: string
          id: string
          kind: string
          made_by: string | null
        }
        Insert: {
          contact_id: string
          created_at: string
          id: string
          kind: string
          made_by?: string | null
        }
        Update: {
          contact_id?: string
          created_at?: string
          id?: string
          kind?: string
          made_by?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "contact_outreach_contact_id_fkey"
            columns: ["contact_id"]
            isOneToOne: false
            referencedRelation: "supporter_contacts"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "contact_outreach_made_by_fkey"
            columns: ["made_by"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      events: {
        Row: {
          cancelled_at: string | null
          combined_into: string | null
          created_at: string
          created_by: string | null
          ends_on: string
          event_type: string
          id: string
          location: string
          precinct_id: string | null
          starts_on: string
          sync_stamp: unknown
          visibility: string
        }
        Insert: {
          cancelled_at?: string | null
          combined_into?: string | null
          created_at?: string
          created_by?: string | null
          ends_on: string
          event_type: string
          id?: string
          location: string
          precinct_id?: string | null
          starts_on: string
          sync_stamp?: unknown
          visibility?: string
        }
        Update: {
          cancelled_at?: string | null
          combined_into?: string | null
          created_at?: string
          created_by?: string | null
          ends_on?: string
          event_type?: string
          id?: string
          location?: string
          precinct_id?: string | null
          starts_on?: string
          sync_stamp?: unknown
          visibility?: string
        }
        Relationships: [
          {
            foreignKeyName: "events_combined_into_fkey"
            columns: ["combined_into"]
            isOneToOne: false
            referencedRelation: "events"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "events_created_by_fkey"
            columns: ["created_by"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
          {
            foreignKeyName: "events_precinct_id_fkey"
            columns: ["precinct_id"]
            isOneToOne: false
            referencedRelation: "precincts"
            referencedColumns: ["id"]
          },
        ]
      }
      invitations: {
        Row: {
          bulk_send_id: string | null
          campaign_id: string | null
          contact_id: string
          created_at: string
          id: string
          invited_by: string
          issue_id: string | null
          issue_title: string | null
          kind: string
          message: string
          precinct_id: string | null
          problem: string | null
          quiz_id: string | null
          quiz_title: string | null
          sent_at: string | null
          status: string
        }
        Insert: {
          bulk_send_id?: string | null
          campaign_id?: string | null
          contact_id: string
          created_at?: string
          id?: string
          invited_by?: string
          issue_id?: string | null
          issue_title?: string | null
          kind?: string
          message: string
          precinct_id?: string | null
          problem?: string | null
          quiz_id?: string | null
          quiz_title?: string | null
          sent_at?: string | null
          status?: string
        }
        Update: {
          bulk_send_id?: string | null
          campaign_id?: string | null
          contact_id?: string
          created_at?: string
          id?: string
          invited_by?: string
          issue_id?: string | null
          issue_title?: string | null
          kind?: string
          message?: string
          precinct_id?: string | null
          problem?: string | null
          quiz_id?: string | null
          quiz_title?: string | null
          sent_at?: string | null
          status?: string
        }
        Relationships: [
          {
            foreignKeyName: "invitations_campaign_id_fkey"
            columns: ["campaign_id"]
            isOneToOne: false
            referencedRelation: "precinct_invite_campaigns"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "invitations_contact_id_fkey"
            columns: ["contact_id"]
            isOneToOne: false
            referencedRelation: "supporter_contacts"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "invitations_invited_by_fkey"
            columns: ["invited_by"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
          {
            foreignKeyName: "invitations_precinct_id_fkey"
            columns: ["precinct_id"]
            isOneToOne: false
            referencedRelation: "precincts"
            referencedColumns: ["id"]
          },
        ]
      }
      issue_petitions: {
        Row: {
          address: string | null
          created_at: string
          email: string
          id: string
          issue_id: string
          name: string
          owner_id: string | null
          phone: string | null
          state: string
          status: string
          user_id: string | null
          website: string | null
          zip_code: string | null
        }
        Insert: {
          address?: string | null
          created_at?: string
          email: string
          id?: string
          issue_id: string
          name: string
          owner_id?: string | null
          phone?: string | null
          state?: string
          status?: string
          user_id?: string | null
          website?: string | null
          zip_code?: string | null
        }
        Update: {
          address?: string | null
          created_at?: string
          email?: string
          id?: string
          issue_id?: string
          name?: string
          owner_id?: string | null
          phone?: string | null
          state?: string
          status?: string
          user_id?: string | null
          website?: string | null
          zip_code?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "issue_petitions_owner_id_fkey"
            columns: ["owner_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      leads: {
        Row: {
          city: string | null
          converted_to_user_id: string | null
          created_at: string
          email: string
          email_consent: string | null
          first_name: string
          id: string
          inbox_status: string
          issue_id: string | null
          issue_title: string | null
          last_name: string
          owner_id: string | null
          phone: string | null
          sms_consent: string | null
          source: string
          state: string | null
          status: string
          street_address: string | null
          zip_code: string | null
        }
        Insert: {
          city?: string | null
          converted_to_user_id?: string | null
          created_at?: string
          email: string
          email_consent?: string | null
          first_name: string
          id?: string
          inbox_status?: string
          issue_id?: string | null
          issue_title?: string | null
          last_name: string
          owner_id?: string | null
          phone?: string | null
          sms_consent?: string | null
          source: string
          state?: string | null
          status?: string
          street_address?: string | null
          zip_code?: string | null
        }
        Update: {
          city?: string | null
          converted_to_user_id?: string | null
          created_at?: string
          email?: string
          email_consent?: string | null
          first_name?: string
          id?: string
          inbox_status?: string
          issue_id?: string | null
          issue_title?: string | null
          last_name?: string
          owner_id?: string | null
          phone?: string | null
          sms_consent?: string | null
          source?: string
          state?: string | null
          status?: string
          street_address?: string | null
          zip_code?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "leads_owner_id_fkey"
            columns: ["owner_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      maps: {
        Row: {
          basemap: Json | null
          boundaries: Json
          bounds: Json
          id: string
          is_sample: boolean
          loaded_at: string
          source: string
          sync_stamp: unknown
          tiles: Json
          vintage: string
        }
        Insert: {
          basemap?: Json | null
          boundaries: Json
          bounds: Json
          id: string
          is_sample: boolean
          loaded_at?: string
          source: string
          sync_stamp?: unknown
          tiles: Json
          vintage: string
        }
        Update: {
          basemap?: Json | null
          boundaries?: Json
          bounds?: Json
          id?: string
          is_sample?: boolean
          loaded_at?: string
          source?: string
          sync_stamp?: unknown
          tiles?: Json
          vintage?: string
        }
        Relationships: []
      }
      media_contacts: {
        Row: {
          created_at: string
          email: string
          id: string
          inquiry_type: string
          message: string
          name: string
          organization: string | null
          owner_id: string | null
          phone: string | null
          status: string
          subject: string
          website: string | null
        }
        Insert: {
          created_at?: string
          email: string
          id?: string
          inquiry_type?: string
          message: string
          name: string
          organization?: string | null
          owner_id?: string | null
          phone?: string | null
          status?: string
          subject: string
          website?: string | null
        }
        Update: {
          created_at?: string
          email?: string
          id?: string
          inquiry_type?: string
          message?: string
          name?: string
          organization?: string | null
          owner_id?: string | null
          phone?: string | null
          status?: string
          subject?: string
          website?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "media_contacts_owner_id_fkey"
            columns: ["owner_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      news_articles: {
        Row: {
          created_at: string
          created_by: string | null
          featured_quote: string
          id: string
          publication_name: string
          published_date: string | null
          sole_author: string | null
          title: string
          url: string
        }
        Insert: {
          created_at?: string
          created_by?: string | null
          featured_quote: string
          id?: string
          publication_name: string
          published_date?: string | null
          sole_author?: string | null
          title: string
          url: string
        }
        Update: {
          created_at?: string
          created_by?: string | null
          featured_quote?: string
          id?: string
          publication_name?: string
          published_date?: string | null
          sole_author?: string | null
          title?: string
          url?: string
        }
        Relationships: [
          {
            foreignKeyName: "news_articles_created_by_fkey"
            columns: ["created_by"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      precinct_captain_applications: {
        Row: {
          availability: string | null
          contact_email: string | null
          contact_phone: string | null
          created_at: string
          decided_at: string | null
          decision_note: string | null
          experience: string
          id: string
          leadership_experience: string | null
          motivation: string
          precinct_id: string
          reference_contacts: string | null
          status: string
          sync_stamp: unknown
          user_id: string
          volunteer_history: string | null
        }
        Insert: {
          availability?: string | null
          contact_email?: string | null
          contact_phone?: string | null
          created_at?: string
          decided_at?: string | null
          decision_note?: string | null
          experience: string
          id?: string
          leadership_experience?: string | null
          motivation: string
          precinct_id: string
          reference_contacts?: string | null
          status?: string
          sync_stamp?: unknown
          user_id?: string
          volunteer_history?: string | null
        }
        Update: {
          availability?: string | null
          contact_email?: string | null
          contact_phone?: string | null
          created_at?: string
          decided_at?: string | null
          decision_note?: string | null
          experience?: string
          id?: string
          leadership_experience?: string | null
          motivation?: string
          precinct_id?: string
          reference_contacts?: string | null
          status?: string
          sync_stamp?: unknown
          user_id?: string
          volunteer_history?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "precinct_captain_applications_precinct_id_fkey"
            columns: ["precinct_id"]
            isOneToOne: false
            referencedRelation: "precincts"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "precinct_captain_applications_user_id_fkey"
            columns: ["user_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      precinct_captains: {
        Row: {
          appointed_at: string
          county: string | null
          id: string
          precinct_id: string | null
          user_id: string
        }
        Insert: {
          appointed_at?: string
          county?: string | null
          id?: string
          precinct_id?: string | null
          user_id: string
        }
        Update: {
          appointed_at?: string
          county?: string | null
          id?: string
          precinct_id?: string | null
          user_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "precinct_captains_precinct_id_fkey"
            columns: ["precinct_id"]
            isOneToOne: false
            referencedRelation: "precincts"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "precinct_captains_user_id_fkey"
            columns: ["user_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      precinct_invite_campaigns: {
        Row: {
          campaign_name: string
          campaign_status: string
          conversions: number
          created_at: string
          created_by: string | null
          id: string
          invites_sent: number
          message_template: string | null
          target_counties: string[]
          target_precincts: string[]
          total_contacts: number
        }
        Insert: {
          campaign_name: string
          campaign_status?: string
          conversions?: number
          created_at?: string
          created_by?: string | null
          id?: string
          invites_sent?: number
          message_template?: string | null
          target_counties?: string[]
          target_precincts: string[]
          total_contacts?: number
        }
        Update: {
          campaign_name?: string
          campaign_status?: string
          conversions?: number
          created_at?: string
          created_by?: string | null
          id?: string
          invites_sent?: number
          message_template?: string | null
          target_counties?: string[]
          target_precincts?: string[]
          total_contacts?: number
        }
        Relationships: [
          {
            foreignKeyName: "precinct_invite_campaigns_created_by_fkey"
            columns: ["created_by"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      precincts: {
        Row: {
          county: string
          id: string
          name: string
          notes: string | null
          pctid_txt: string
          priority_level: string | null
          sync_stamp: unknown
        }
        Insert: {
          county: string
          id?: string
          name: string
          notes?: string | null
          pctid_txt: string
          priority_level?: string | null
          sync_stamp?: unknown
        }
        Update: {
          county?: string
          id?: string
          name?: string
          notes?: string | null
          pctid_txt?: string
          priority_level?: string | null
          sync_stamp?: unknown
        }
        Relationships: []
      }
      profiles: {
        Row: {
          allow_name_featured: boolean
          avatar_url: string | null
          created_at: string
          email: string | null
          email_verification_sent_at: string | null
          email_verified: boolean
          email_verified_at: string | null
          first_name: string
          languages: string[]
          last_name: string
          phone: string | null
          role: string
          sync_stamp: unknown
          user_id: string
          verification_reminder_count: number
        }
        Insert: {
          allow_name_featured?: boolean
          avatar_url?: string | null
          created_at?: string
          email?: string | null
          email_verification_sent_at?: string | null
          email_verified?: boolean
          email_verified_at?: string | null
          first_name?: string
          languages?: string[]
          last_name?: string
          phone?: string | null
          role?: string
          sync_stamp?: unknown
          user_id: string
          verification_reminder_count?: number
        }
        Update: {
          allow_name_featured?: boolean
          avatar_url?: string | null
          created_at?: string
          email?: string | null
          email_verification_sent_at?: string | null
          email_verified?: boolean
          email_verified_at?: string | null
          first_name?: string
          languages?: string[]
          last_name?: string
          phone?: string | null
          role?: string
          sync_stamp?: unknown
          user_id?: string
          verification_reminder_count?: number
        }
        Relationships: []
      }
      quiz_questions: {
        Row: {
          correct_answer: string
          explanation: string
          id: string
          options: Json
          question_order: number
          question_text: string
          quiz_id: string
        }
        Insert: {
          correct_answer: string
          explanation?: string
          id?: string
          options: Json
          question_order?: number
          question_text: string
          quiz_id: string
        }
        Update: {
          correct_answer?: string
          explanation?: string
          id?: string
          options?: Json
          question_order?: number
          question_text?: string
          quiz_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "quiz_questions_quiz_id_fkey"
            columns: ["quiz_id"]
            isOneToOne: false
            referencedRelation: "quizzes"
            referencedColumns: ["id"]
          },
        ]
      }
      quizzes: {
        Row: {
          created_at: string
          description: string
          difficulty_level: string
          edition: string | null
          id: string
          is_active: boolean
          position: number
          quiz_title: string
          revision: string
          sync_stamp: unknown
        }
        Insert: {
          created_at?: string
          description?: string
          difficulty_level?: string
          edition?: string | null
          id?: string
          is_active?: boolean
          position?: number
          quiz_title: string
          revision?: string
          sync_stamp?: unknown
        }
        Update: {
          created_at?: string
          description?: string
          difficulty_level?: string
          edition?: string | null
          id?: string
          is_active?: boolean
          position?: number
          quiz_title?: string
          revision?: string
          sync_stamp?: unknown
        }
        Relationships: []
      }
      referrals: {
        Row: {
          created_at: string
          id: string
          referred_id: string
          referrer_id: string
          status: string
        }
        Insert: {
          created_at?: string
          id?: string
          referred_id: string
          referrer_id: string
          status: string
        }
        Update: {
          created_at?: string
          id?: string
          referred_id?: string
          referrer_id?: string
          status?: string
        }
        Relationships: [
          {
            foreignKeyName: "referrals_referred_id_fkey"
            columns: ["referred_id"]
            isOneToOne: true
            referencedRelation: "activists"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "referrals_referrer_id_fkey"
            columns: ["referrer_id"]
            isOneToOne: false
            referencedRelation: "activists"
            referencedColumns: ["id"]
          },
        ]
      }
      subscriptions: {
        Row: {
          created_at: string
          email: string
          email_consent: string
          id: string
          owner_id: string | null
          status: string
          website: string | null
        }
        Insert: {
          created_at?: string
          email: string
          email_consent: string
          id?: string
          owner_id?: string | null
          status?: string
          website?: string | null
        }
        Update: {
          created_at?: string
          email?: string
          email_consent?: string
          id?: string
          owner_id?: string | null
          status?: string
          website?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "subscriptions_owner_id_fkey"
            columns: ["owner_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      supporter_contacts: {
        Row: {
          address: string | null
          archived_at: string | null
          city: string | null
          contact_email: string | null
          contact_name: string
          contact_phone_number: string | null
          contact_verification_status: string
          converted_user_id: string | null
          created_at: string
          do_not_contact: boolean
          engagement_level: string
          event_id: string | null
          helper_name: string | null
          id: string
          import_id: string | null
          invitation_problem: string | null
          invitation_token: string | null
          invited_at: string | null
          is_open_to_captain: boolean
          is_personal: boolean
          is_shared_with_captain: boolean
          joined_at: string | null
          joined_by: string | null
          last_outreach_at: string | null
          last_reminded_at: string | null
          met_precinct_id: string | null
          notes: string | null
          placement: string | null
          precinct_id: string | null
          preferred_contact_method: string
          received_at: string
          relationship: string | null
          source: string | null
          state: string | null
          status: string
          supporter_id: string | null
          sync_stamp: unknown
          zip_code: string | null
        }
        Insert: {
          address?: string | null
          archived_at?: string | null
          city?: string | null
          contact_email?: string | null
          contact_name: string
          contact_phone_number?: string | null
          contact_verification_status?: string
          converted_user_id?: string | null
          created_at?: string
          do_not_contact?: boolean
          engagement_level?: string
          event_id?: string | null
          helper_name?: string | null
          id?: string
          import_id?: string | null
          invitation_problem?: string | null
          invitation_token?: string | null
          invited_at?: string | null
          is_open_to_captain?: boolean
          is_personal?: boolean
          is_shared_with_captain?: boolean
          joined_at?: string | null
          joined_by?: string | null
          last_outreach_at?: string | null
          last_reminded_at?: string | null
          met_precinct_id?: string | null
          notes?: string | null
          placement?: string | null
          precinct_id?: string | null
          preferred_contact_method?: string
          received_at?: string
          relationship?: string | null
          source?: string | null
          state?: string | null
          status?: string
          supporter_id?: string | null
          sync_stamp?: unknown
          zip_code?: string | null
        }
        Update: {
          address?: string | null
          archived_at?: string | null
          city?: string | null
          contact_email?: string | null
          contact_name?: string
          contact_phone_number?: string | null
          contact_verification_status?: string
          converted_user_id?: string | null
          created_at?: string
          do_not_contact?: boolean
          engagement_level?: string
          event_id?: string | null
          helper_name?: string | null
          id?: string
          import_id?: string | null
          invitation_problem?: string | null
          invitation_token?: string | null
          invited_at?: string | null
          is_open_to_captain?: boolean
          is_personal?: boolean
          is_shared_with_captain?: boolean
          joined_at?: string | null
          joined_by?: string | null
          last_outreach_at?: string | null
          last_reminded_at?: string | null
          met_precinct_id?: string | null
          notes?: string | null
          placement?: string | null
          precinct_id?: string | null
          preferred_contact_method?: string
          received_at?: string
          relationship?: string | null
          source?: string | null
          state?: string | null
          status?: string
          supporter_id?: string | null
          sync_stamp?: unknown
          zip_code?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "supporter_contacts_converted_user_id_fkey"
            columns: ["converted_user_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
          {
            foreignKeyName: "supporter_contacts_event_id_fkey"
            columns: ["event_id"]
            isOneToOne: false
            referencedRelation: "events"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "supporter_contacts_precinct_id_fkey"
            columns: ["precinct_id"]
            isOneToOne: false
            referencedRelation: "precincts"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "supporter_contacts_supporter_id_fkey"
            columns: ["supporter_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      user_actions: {
        Row: {
          action_data: Json
          action_type: string
          award_key: string
          created_at: string
          id: string
          points_earned: number
          sync_stamp: unknown
          user_id: string
        }
        Insert: {
          action_data?: Json
          action_type: string
          award_key: string
          created_at?: string
          id?: string
          points_earned: number
          sync_stamp?: unknown
          user_id: string
        }
        Update: {
          action_data?: Json
          action_type?: string
          award_key?: string
          created_at?: string
          id?: string
          points_earned?: number
          sync_stamp?: unknown
          user_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "user_actions_user_id_fkey"
            columns: ["user_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      user_quiz_attempts: {
        Row: {
          answers: string[]
          created_at: string
          id: string
          quiz_id: string
          score: number
          sync_stamp: unknown
          total_questions: number
          user_id: string
        }
        Insert: {
          answers?: string[]
          created_at?: string
          id?: string
          quiz_id: string
          score: number
          sync_stamp?: unknown
          total_questions: number
          user_id: string
        }
        Update: {
          answers?: string[]
          created_at?: string
          id?: string
          quiz_id?: string
          score?: number
          sync_stamp?: unknown
          total_questions?: number
          user_id?: string
        }
        Relationships: [
          {
            foreignKeyName: "user_quiz_attempts_quiz_id_fkey"
            columns: ["quiz_id"]
            isOneToOne: false
            referencedRelation: "quizzes"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "user_quiz_attempts_user_id_fkey"
            columns: ["user_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      volunteer_requests: {
        Row: {
          address: string | null
          closed_by: string | null
          created_at: string
          email: string
          email_consent: string | null
          errand_id: string | null
          first_name: string
          id: string
          interest: string
          last_name: string
          message: string | null
          owner_id: string | null
          phone: string | null
          ride_day: string | null
          ride_time: string | null
          sms_consent: string | null
          status: string
          website: string | null
        }
        Insert: {
          address?: string | null
          closed_by?: string | null
          created_at?: string
          email: string
          email_consent?: string | null
          errand_id?: string | null
          first_name: string
          id?: string
          interest: string
          last_name: string
          message?: string | null
          owner_id?: string | null
          phone?: string | null
          ride_day?: string | null
          ride_time?: string | null
          sms_consent?: string | null
          status?: string
          website?: string | null
        }
        Update: {
          address?: string | null
          closed_by?: string | null
          created_at?: string
          email?: string
          email_consent?: string | null
          errand_id?: string | null
          first_name?: string
          id?: string
          interest?: string
          last_name?: string
          message?: string | null
          owner_id?: string | null
          phone?: string | null
          ride_day?: string | null
          ride_time?: string | null
          sms_consent?: string | null
          status?: string
          website?: string | null
        }
        Relationships: [
          {
            foreignKeyName: "volunteer_requests_owner_id_fkey"
            columns: ["owner_id"]
            isOneToOne: false
            referencedRelation: "profiles"
            referencedColumns: ["user_id"]
          },
        ]
      }
      zip_code_precincts: {
        Row: {
          is_primary: boolean
          precinct_id: string
          share: number
          zip_code: string
        }
        Insert: {
          is_primary: boolean
          precinct_id: string
          share: number
          zip_code: string
        }
        Update: {
          is_primary?: boolean
          precinct_id?: string
          share?: number
          zip_code?: string
        }
        Relationships: [
          {
            foreignKeyName: "zip_code_precincts_precinct_id_fkey"
            columns: ["precinct_id"]
            isOneToOne: false
            referencedRelation: "precincts"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "zip_code_precincts_zip_code_fkey"
            columns: ["zip_code"]
            isOneToOne: false
            referencedRelation: "zip_codes"
            referencedColumns: ["zip_code"]
          },
        ]
      }
      zip_codes: {
        Row: {
          congressional: string | null
          state_house: string | null
          state_senate: string | null
          zip_code: string
        }
        Insert: {
          congressional?: string | null
          state_house?: string | null
          state_senate?: string | null
          zip_code: string
        }
        Update: {
          congressional?: string | null
          state_house?: string | null
          state_senate?: string | null
          zip_code?: string
        }
        Relationships: []
      }
    }
    Views: {
      contact_consents: {
        Row: {
          address: string | null
          channel: string | null
          contact_id: string | null
          given_at: string | null
          given_where: string | null
          granted: boolean | null
          id: number | null
          is_self_given: boolean | null
          recorded_by: string | null
          wording: string | null
        }
        Insert: {
          address?: string | null
          channel?: string | null
          contact_id?: string | null
          given_at?: string | null
          given_where?: string | null
          granted?: never
          id?: number | null
          is_self_given?: never
          recorded_by?: string | null
          wording?: string | null
        }
        Update: {
          address?: string | null
          channel?: string | null
          contact_id?: string | null
          given_at?: string | null
          given_where?: string | null
          granted?: never
          id?: number | null
          is_self_given?: never
          recorded_by?: string | null
          wording?: string | null
        }
        Relationships: []
      }
    }
    Functions: {
      accept_invitation: {
        Args: { person: string; token: string }
        Returns: boolean
      }
      add_bank_caller: {
        Args: { bank: string; caller: string }
        Returns: undefined
      }
      add_booth_sign_up: { Args: { sign_up: Json }; Returns: undefined }
      add_note: {
        Args: { note: string; note_id: string; record_id: string }
        Returns: undefined
      }
      add_starter_quizzes: { Args: { quizzes: Json }; Returns: undefined }
      add_tag: { Args: { record_id: string; tag: string }; Returns: undefined }
      add_to_shift: {
        Args: {
          over_capacity?: boolean
          person: Json
          rsvp_id: string
          target_shift_id: string
        }
        Returns: string
      }
      answer_reply: {
        Args: { answer_id: string; body: string; reply_id: string }
        Returns: undefined
      }
      appoint_captain: {
        Args: {
          target_county?: string
          target_precinct_id?: string
          target_user_id: string
        }
        Returns: undefined
      }
      approve_captain_application: {
        Args: { application_id: string }
        Returns: undefined
      }
      assign_turf: {
        Args: { target_turf_id: string; target_user_id: string }
        Returns: undefined
      }
      begin_after_restore: {
        Args: { known_until?: string; restored_to: string }
        Returns: undefined
      }
      book_by_token: {
        Args: { instead_of?: string; shift_id: string; token: string }
        Returns: string
      }
      cancel_bulk_send: { Args: { send_id: string }; Returns: undefined }
      cancel_by_token: {
        Args: { shift_id: string; token: string }
        Returns: Json
      }
      cancel_email_change: { Args: never; Returns: undefined }
      cancel_event: {
        Args: { target_event_id: string; with_later?: boolean }
        Returns: undefined
      }
      carry_over: { Args: { items: Json; part: string }; Returns: undefined }
      change_my_email: {
        Args: { email_consent?: string; new_email: string; password: string }
        Returns: Json
      }
      change_script: {
        Args: {
          is_retired?: boolean
          make_default?: boolean
          named_script_id: string
          script_name?: string
        }
        Returns: undefined
      }
      check_session: { Args: never; Returns: undefined }
      choose_contact_precinct: {
        Args: { target_contact_id: string; target_precinct_id: string }
        Returns: undefined
      }
      choose_election: { Args: { day: string }; Returns: undefined }
      claim_contacts_to_place: {
        Args: { batch_size: number; has_geocoder: boolean }
        Returns: {
          address: string
          city: string
          state: string
          ticket: string
          zip_code: string
        }[]
      }
      claim_doors_to_place: {
        Args: { asker?: string; batch_size: number; door_ids?: string[] }
        Returns: {
          city: string
          house_number: string
          id: string
          street: string
          zip_code: string
        }[]
      }
      claim_earlier_account: {
        Args: { earlier_id: string; labels?: string[]; ticket: string }
        Returns: Json
      }
      claim_messages: {
        Args: {
          batch_size: number
          campaign_cap: number
          campaign_time_zone?: string
          daily_quota?: number
          monthly_quota?: number
          pause_ms: number
          provider?: string
          supporter_cap: number
        }
        Returns: Json
      }
      claim_records_to_match: { Args: { batch_size: number }; Returns: Json }
      close_phone_bank: { Args: { bank: string }; Returns: undefined }
      combine_events: {
        Args: { kept_event_id: string; other_event_id: string }
        Returns: undefined
      }
      confirm_by_token: {
        Args: { shift_id: string; token: string }
        Returns: Json
      }
      confirm_friend: {
        Args: { choice?: number; look_id: string; target_contact_id: string }
        Returns: undefined
      }
      confirm_photo: { Args: never; Returns: string }
      confirm_sign_in: { Args: { code: string }; Returns: string }
      continue_voter_departure: {
        Args: { departure_id: number }
        Returns: Json
      }
      continue_work: { Args: { step?: number }; Returns: boolean }
      correct_booth_sign_up: { Args: { sign_up: Json }; Returns: boolean }
      correct_contact_address: {
        Args: { new_address: string; target_contact_id: string }
        Returns: undefined
      }
      correct_errand: {
        Args: { changes: Json; errand_id: string }
        Returns: undefined
      }
      correct_note: {
        Args: { note: string; note_id: string; seen: string }
        Returns: undefined
      }
      count_ballots: { Args: never; Returns: Json }
      count_inbox: {
        Args: never
        Returns: {
          press_waiting: number
          waiting: number
        }[]
      }
      count_left_out: { Args: { after?: string; list: string }; Returns: Json }
      count_list: { Args: { filter: Json }; Returns: Json }
      count_past_turnout: { Args: never; Returns: Json }
      count_round: {
        Args: {
          criteria?: Json
          target_list_id?: string
          target_precinct_id: string
        }
        Returns: {
          doors: number
          people: number
        }[]
      }
      count_subscribers: {
        Args: { event_id?: string; list_id?: string }
        Returns: {
          emails: number
          texts: number
        }[]
      }
      count_use: {
        Args: {
          allowed: number
          limit_name: string
          subject: string
          window_seconds: number
        }
        Returns: number
      }
      create_invitation_code: {
        Args: { invited_role: string }
        Returns: {
          code: string
          expires_at: string
        }[]
      }
      create_sign_in_code: { Args: { address: string }; Returns: string }
      cut_turfs: {
        Args: {
          plans?: Json
          target_precinct_id?: string
          target_round_id?: string
        }
        Returns: undefined
      }
      deactivate_user: {
        Args: { heir_id?: string; target_user_id: string }
        Returns: undefined
      }
      decide_pair: {
        Args: { are_same: boolean; one_id: string; other_id: string }
        Returns: string[]
      }
      decline_captain_application: {
        Args: { application_id: string; note?: string }
        Returns: undefined
      }
      delete_event: {
        Args: { target_event_id: string; with_later?: boolean }
        Returns: undefined
      }
      delete_list: { Args: { list_id: string }; Returns: undefined }
      delete_my_account: { Args: { password?: string }; Returns: Json }
      delete_note: { Args: { note_id: string }; Returns: undefined }
      delete_quiz: { Args: { quiz: string }; Returns: undefined }
      describe_launch: { Args: { code: string }; Returns: Json }
      dismiss_quiet_phone: {
        Args: { target_device: string; target_user_id: string }
        Returns: undefined
      }
      end_errand_route: { Args: { route_id: string }; Returns: undefined }
      end_sessions: {
        Args: { target_session_id?: string; target_user_id?: string }
        Returns: number
      }
      end_turf: { Args: { target_turf_id: string }; Returns: undefined }
      erase_person: {
        Args: {
          addresses?: string[]
          opt_out?: boolean
          record_ids?: string[]
          spared?: string[]
        }
        Returns: undefined
      }
      export_attendance: { Args: { target_event_id: string }; Returns: Json }
      export_calls: {
        Args: { after?: Json; bank: string; take?: number }
        Returns: Json
      }
      export_contacts: { Args: { after?: Json; take?: number }; Returns: Json }
      export_inbox: {
        Args: {
          after?: Json
          of_county?: string
          of_kind?: string
          of_owner?: string
          of_status?: string
          search?: string
          take?: number
        }
        Returns: Json
      }
      export_my_data: { Args: never; Returns: Json }
      export_person: { Args: { record_id: string }; Returns: Json }
      export_visits: {
        Args: { after?: Json; round?: string; take?: number }
        Returns: Json
      }
      file_records_to_match: { Args: { filings: Json }; Returns: Json }
      fill_phone_bank: { Args: { bank: string; step?: number }; Returns: Json }
      find_friend: { Args: { target_contact_id: string }; Returns: Json }
      find_volunteers: {
        Args: { search: string; target_precinct_id: string }
        Returns: {
          email: string
          is_verified: boolean
          name: string
          user_id: string
        }[]
      }
      find_voters_to_match: { Args: { probes: Json }; Returns: Json }
      finish_marking: { Args: { marking_id: number }; Returns: undefined }
      finish_voter_import: { Args: { import_id: string }; Returns: Json }
      fold_tallies: { Args: { for_ms?: number }; Returns: boolean }
      follow_linked_contacts: { Args: never; Returns: boolean }
      freeze_list: {
        Args: { edition: number; list_id: string; step?: number }
        Returns: Json
      }
      get_account_work: {
        Args: never
        Returns: {
          change: string
          contacts_left: number
          name: string
          user_id: string
        }[]
      }
      get_active_precincts_count: { Args: never; Returns: number }
      get_audit_log: {
        Args: { actions?: string[]; first_row: number; row_count: number }
        Returns: {
          action: string
          details: Json
          done_at: string
          done_by: string
          done_by_id: string
          id: number
          names: Json
        }[]
      }
      get_bulk_sends: {
        Args: never
        Returns: {
          cancelled_at: string
          counties: string[]
          created_at: string
          failed: number
          id: string
          is_paused: boolean
          left_out: Json
          precincts: number
          sender_id: string
          sender_name: string
          sent: number
          skipped: number
          target_status: string
          waiting: number
        }[]
      }
      get_carry_over: {
        Args: never
        Returns: {
          items: Json
          part: string
        }[]
      }
      get_contacts_by_precinct: {
        Args: { target_precinct_ids: string[] }
        Returns: {
          contact_email: string
          contact_id: string
          contact_name: string
          last_contact: string
          met_at: string
          precinct_id: string
          status: string
        }[]
      }
      get_conversation: { Args: { reply_id: string }; Returns: Json }
      get_current_election: { Args: { file_day?: string }; Returns: Json }
      get_deployment_report: { Args: never; Returns: Json }
      get_door_results: { Args: { round?: string }; Returns: Json }
      get_event_clock: { Args: never; Returns: string }
      get_event_results: {
        Args: never
        Returns: {
          combined: number
          conversions: number
          ends_on: string
          event_id: string
          event_type: string
          helpers: Json
          invites_sent: number
          location: string
          starts_on: string
          total_contacts: number
        }[]
      }
      get_first_steps: {
        Args: never
        Returns: {
          door: boolean
          goals: boolean
          list: boolean
          map: boolean
          script: boolean
          turf: boolean
          volunteers: boolean
          voters: boolean
          work: boolean
        }[]
      }
      get_formal_names: { Args: { words: string[] }; Returns: Json }
      get_goals: { Args: never; Returns: Json }
      get_held_contact_groups: {
        Args: never
        Returns: {
          contacts: number
          name: string
          user_id: string
        }[]
      }
      get_held_contacts: {
        Args: { first_row: number; former_owner_id?: string; row_count: number }
        Returns: {
          contact_name: string
          created_at: string
          id: string
          reach: string
          source: string
        }[]
      }
      get_held_visit_groups: {
        Args: never
        Returns: {
          name: string
          user_id: string
          visits: number
        }[]
      }
      get_held_visits: {
        Args: { first_row: number; row_count: number; volunteer_id?: string }
        Returns: {
          address: string
          follow_ups: string[]
          id: string
          language: string
          needs_ride: boolean
          note: string
          person: string
          result: string
          support: number
          visited_at: string
          vote_method: string
          vote_on: string
          vote_time: string
          voter_id: string
        }[]
      }
      get_host_offer: { Args: { offer_id: string }; Returns: Json }
      get_impact_score: { Args: never; Returns: number }
      get_import_problems: {
        Args: { after_line: number; import_id: string }
        Returns: {
          cause: string
          is_skipped: boolean
          line: number
        }[]
      }
      get_invitation: { Args: { token: string }; Returns: Json }
      get_invite_counts: {
        Args: never
        Returns: {
          added: number
          joined: number
          sent: number
        }[]
      }
      get_later_launches: {
        Args: { target_event_id: string }
        Returns: {
          ends_at: string
          id: string
          starts_at: string
          time_zone: string
          title: string
        }[]
      }
      get_launch_board: { Args: { target_event_id: string }; Returns: Json }
      get_leaving_voters: { Args: { file_count?: number }; Returns: Json }
      get_list_breakdown: { Args: { filter: Json }; Returns: Json }
      get_list_choices: { Args: never; Returns: Json }
      get_list_export_page: {
        Args: { after?: Json; export_id: string }
        Returns: Json
      }
      get_list_people: {
        Args: { filter: Json; first_row?: number; row_count?: number }
        Returns: Json
      }
      get_list_spots: { Args: { filter: Json }; Returns: Json }
      get_lists: { Args: never; Returns: Json }
      get_markings: {
        Args: { first_row: number; row_count: number }
        Returns: {
          election_day: string
          file_name: string
          has_standings: boolean
          id: number
          is_taken_back: boolean
          marked_at: string
          tag: string
          unfinished: string
          voters: number
        }[]
      }
      get_message_preferences: { Args: never; Returns: Json }
      get_next_suggestion: { Args: { skipped?: string[] }; Returns: Json }
      get_nightly_report: { Args: never; Returns: Json }
      get_organized_event: { Args: { target_event_id: string }; Returns: Json }
      get_past_turnout: { Args: never; Returns: Json }
      get_people: {
        Args: {
          among: string
          first_row: number
          row_count: number
          search: string
        }
        Returns: {
          campaign_contacts: number
          created_at: string
          email: string
          email_verified: boolean
          is_active: boolean
          is_captain: boolean
          languages: string[]
          last_synced_at: string
          name: string
          personal_contacts: number
          role: string
          user_id: string
        }[]
      }
      get_people_imports: {
        Args: { first_row?: number; only_id?: string; row_count?: number }
        Returns: Json
      }
      get_person: { Args: { record_id: string }; Returns: Json }
      get_person_timeline: {
        Args: {
          kinds?: string[]
          record_id: string
          skip?: number
          take?: number
        }
        Returns: Json
      }
      get_phone_bank: { Args: { bank: string }; Returns: Json }
      get_phone_bank_figures: { Args: { bank: string }; Returns: Json }
      get_phone_banks: { Args: never; Returns: Json }
      get_polling_setup: { Args: never; Returns: Json }
      get_precinct_contacts: {
        Args: { target_precinct_id: string }
        Returns: Json
      }
      get_precinct_labels: {
        Args: { first_row: number; is_all: boolean; row_count: number }
        Returns: {
          city: string
          county: string
          doors: number
          id: number
          matched_by: string
          precinct: string
          precinct_id: string
          zip_code: string
        }[]
      }
      get_precinct_organizing_stats: {
        Args: never
        Returns: {
          activity_status: string
          captains: Json
          conversion_rate: number
          conversions: number
          county_name: string
          invites_sent: number
          last_activity: string
          pctid_txt: string
          pending_invites: number
          precinct_id: string
          precinct_manager: string
          precinct_name: string
          total_activists: number
          total_contacts: number
        }[]
      }
      get_precinct_organizing_summary: {
        Args: never
        Returns: {
          active_activists: number
          active_precincts: number
          conversion_rate: number
          conversions: number
          invites_sent: number
          pending_invites: number
          precinct_coverage: number
          recent_signups: number
          staff_members: number
          total_contacts: number
          total_precincts: number
        }[]
      }
      get_precinct_performance_metrics: {
        Args: never
        Returns: {
          metric_name: string
          metric_value: number
        }[]
      }
      get_public_event: { Args: { event_id: string }; Returns: Json }
      get_public_events: { Args: { near_zip_code?: string }; Returns: Json }
      get_quiet_phones: {
        Args: { first_row: number; row_count: number }
        Returns: {
          days_quiet: number
          device: string
          email: string
          has_synced_elsewhere: boolean
          is_active: boolean
          kind: string
          last_synced_at: string
          name: string
          phone: string
          user_id: string
        }[]
      }
      get_report: { Args: { scope?: Json }; Returns: Json }
      get_report_cut: { Args: { by: string; scope: Json }; Returns: Json }
      get_report_phones: {
        Args: { first_row?: number; row_count?: number; scope?: Json }
        Returns: {
          device: string
          has_page: boolean
          kind: string
          last_synced_at: string
          name: string
          user_id: string
        }[]
      }
      get_restore_notice: {
        Args: never
        Returns: {
          is_carried_over: boolean
          restored_at: string
          restored_to: string
          waiting: number
        }[]
      }
      get_round_places: { Args: { target_round_id: string }; Returns: Json }
      get_rounds: { Args: { target_precinct_id?: string }; Returns: Json }
      get_rsvp_by_token: { Args: { token: string }; Returns: Json }
      get_schema_versions: { Args: never; Returns: Json }
      get_sending_holds: {
        Args: never
        Returns: {
          channel: string
          waiting: number
          why: Json
        }[]
      }
      get_sessions: {
        Args: { target_user_id?: string }
        Returns: {
          id: string
          is_current: boolean
          kind: string
          last_used_at: string
          signed_in_at: string
        }[]
      }
      get_signups_by_day: {
        Args: { day_starts: string[] }
        Returns: {
          contacts: number
          day_start: string
          members: number
        }[]
      }
      get_standings: { Args: { record_ids: string[] }; Returns: Json }
      get_supporter_mail_state: {
        Args: never
        Returns: {
          is_paused: boolean
          waiting: number
        }[]
      }
      get_texting_hours: {
        Args: never
        Returns: {
          opens_at: string
          time_zone: string
        }[]
      }
      get_top_activists_performance: {
        Args: { limit_count?: number }
        Returns: {
          contacts_added: number
          name: string
          points: number
          user_id: string
        }[]
      }
      get_top_precincts_performance: {
        Args: { limit_count?: number }
        Returns: {
          added_lately: number
          county: string
          growth_rate: number
          name: string
          precinct_id: string
          there_before: number
          total_activity: number
        }[]
      }
      get_turf_board: {
        Args: {
          place?: Json
          target_precinct_id?: string
          target_round_id?: string
        }
        Returns: Json
      }
      get_turf_precincts: { Args: never; Returns: Json }
      get_turfs_to_tie: {
        Args: { target_event_id: string; target_round_id?: string }
        Returns: Json
      }
      get_turnout: { Args: never; Returns: Json }
      get_user_verification_status: {
        Args: { user_id_param: string }
        Returns: {
          email: string
          email_verified: boolean
          new_email: string
          pending_contacts_count: number
          reminder_count: number
          seconds_until_resend: number
          verification_sent_at: string
        }[]
      }
      get_van_export_page: {
        Args: { after?: Json; export_id: string }
        Returns: Json
      }
      get_van_exports: { Args: never; Returns: Json }
      get_voter_departures: {
        Args: { first_row: number; row_count: number }
        Returns: {
          confirmed_at: string
          counties: string[]
          has_cancelled: boolean
          id: number
          is_finished: boolean
          is_taken_back: boolean
          still_off: number
          voters: number
        }[]
      }
      get_voter_imports: {
        Args: { first_row: number; row_count: number }
        Returns: {
          added: number
          cancelled: number
          file_name: string
          finished_at: string
          id: string
          last_line: number
          returned: number
          skipped: number
          started_at: string
          unchanged: number
          updated: number
          warned: number
        }[]
      }
      get_voter_list_layouts: { Args: never; Returns: Json }
      get_voter_list_summary: { Args: never; Returns: Json }
      get_voter_values: {
        Args: { column_name?: string; field: string }
        Returns: string[]
      }
      get_voting_guide: { Args: never; Returns: Json }
      get_waiting_for_staff: {
        Args: never
        Returns: {
          applications: number
          held_contacts: number
          held_visits: number
          inquiries: number
          press_inquiries: number
          suggestions: number
          unplaced_contacts: number
          waiting_work: number
        }[]
      }
      get_waiting_work: {
        Args: { first_row: number; row_count: number; volunteer_id?: string }
        Returns: {
          address: string
          id: string
          input: Json
          lacks: string
          made_at: string
          name: string
          voter: string
          voter_id: string
        }[]
      }
      get_waiting_work_groups: {
        Args: never
        Returns: {
          items: number
          name: string
          user_id: string
        }[]
      }
      get_walked_rounds: { Args: never; Returns: Json }
      get_welcome_status: { Args: never; Returns: string }
      give_errand_route: {
        Args: { replaces?: string; route: Json }
        Returns: undefined
      }
      give_launch_turf: {
        Args: { taker: Json; target_event_id: string; target_turf_id: string }
        Returns: undefined
      }
      hand_on_contacts: {
        Args: { former_owner_id?: string; heir_id: string }
        Returns: number
      }
      hand_on_turfs: {
        Args: {
          later_event_id?: string
          target_event_id: string
          turf_ids: string[]
          way: string
        }
        Returns: undefined
      }
      hand_over_message: {
        Args: { message_id: string; repeatable_hours?: number }
        Returns: boolean
      }
      handle_invitation_signup: {
        Args: { invitation_token_param: string; new_user_id?: string }
        Returns: boolean
      }
      has_signed_petition: { Args: { issue: string }; Returns: boolean }
      host_event: { Args: { target_event_id: string }; Returns: undefined }
      import_people: {
        Args: { import_id: string; rows: Json }
        Returns: string[]
      }
      import_voters: {
        Args: {
          after_line?: number
          elections?: Json
          import_id: string
          problems: Json
          through_line: number
          voters: Json
        }
        Returns: Json
      }
      invite_contacts: {
        Args: {
          contact_ids: string[]
          inviter: string
          kind: string
          quiz?: string
          words: string
        }
        Returns: Json
      }
      invite_people: {
        Args: { inviter: string; issue?: string; people: Json; words: string }
        Returns: Json
      }
      invite_to_team: {
        Args: { address: string; invited_role: string; inviter: string }
        Returns: number
      }
      join_launch: {
        Args: { code: string; friend_pass?: number; wish?: string }
        Returns: Json
      }
      join_phone_bank: { Args: { code: string }; Returns: Json }
      keep_geocode: {
        Args: { address_hash: string; answer: Json; days: number }
        Returns: undefined
      }
      lift_bad_number: {
        Args: { number: string; record_id: string }
        Returns: undefined
      }
      lift_do_not_walk: { Args: { door: string }; Returns: undefined }
      link_records: {
        Args: { one_id: string; other_id: string }
        Returns: Json
      }
      list_announcements: {
        Args: { first_row: number; row_count: number }
        Returns: {
          author_id: string
          author_name: string
          awaiting_reading: number
          content: string
          created_at: string
          emails: number
          id: string
          is_stopped: boolean
          list_name: string
          sent: number
          subject: string
          text_content: string
          texts: number
          waiting: number
          waiting_texts: number
        }[]
      }
      list_different_people: {
        Args: { skip?: number; take?: number }
        Returns: Json
      }
      list_do_not_walk: {
        Args: { search?: string; skip?: number; take?: number }
        Returns: Json
      }
      list_errand_routes: { Args: never; Returns: Json }
      list_errands: {
        Args: { after_id?: string; of_task: string }
        Returns: Json
      }
      list_inbox: {
        Args: {
          of_county?: string
          of_kind?: string
          of_owner?: string
          of_status?: string
          search?: string
          skip?: number
          take?: number
        }
        Returns: {
          counties: string[]
          created_at: string
          fields: Json
          form: string
          id: string
          is_waiting: boolean
          kind: string
          owner_id: string
          owner_name: string
          standings: Json
          status: string
        }[]
      }
      list_inbox_owners: {
        Args: { item_form?: string; item_id?: string }
        Returns: {
          name: string
          user_id: string
        }[]
      }
      list_links: {
        Args: { by_staff?: boolean; skip?: number; take?: number }
        Returns: Json
      }
      list_messages: {
        Args: {
          first_row: number
          row_count: number
          search?: string
          wanted_channel?: string
          wanted_state?: string
        }
        Returns: {
          attempts: number
          channel: string
          created_at: string
          id: string
          kind: string
          next_try_at: string
          reason: string
          recipient: string
          state: string
        }[]
      }
      list_named_scripts: { Args: never; Returns: Json }
      list_organized_events: {
        Args: {
          of_precinct?: string
          period?: string
          search?: string
          skip?: number
          take?: number
        }
        Returns: {
          attended: number
          capacity: number
          city: string
          ends_at: string
          ends_on: string
          event_type: string
          going: number
          id: string
          is_cancelled: boolean
          is_weekly: boolean
          lacks_address: boolean
          location: string
          precinct: string
          shifts: number
          starts_at: string
          starts_on: string
          time_zone: string
          title: string
          visibility: string
          waiting: number
        }[]
      }
      list_organizers: {
        Args: never
        Returns: {
          can_export: boolean
          can_write: boolean
          counties: string[]
          is_in_force: boolean
          name: string
          user_id: string
        }[]
      }
      list_questions: { Args: never; Returns: Json }
      list_quizzes: {
        Args: never
        Returns: {
          difficulty_level: string
          fault: string
          id: string
          is_active: boolean
          questions: number
          quiz_title: string
          taken_by: number
          was_published: boolean
        }[]
      }
      list_scripts: {
        Args: { named_script_id?: string; skip?: number; take?: number }
        Returns: Json
      }
      list_second_looks: {
        Args: { skip?: number; take?: number }
        Returns: Json
      }
      list_tags: { Args: never; Returns: string[] }
      list_team_invitations: {
        Args: { first_row: number; row_count: number }
        Returns: {
          created_at: string
          expires_at: string
          id: string
          inviter_id: string
          inviter_name: string
          member_id: string
          message_state: string
          reason: string
          recipient: string
          role: string
          state: string
        }[]
      }
      list_volunteers: {
        Args: { of_group: string; skip?: number; take?: number }
        Returns: Json
      }
      load_polling_places: {
        Args: {
          boundaries: string
          election_day: string
          file_name: string
          places: Json
        }
        Returns: undefined
      }
      locate_precinct: {
        Args: { lat: number; lon: number }
        Returns: {
          congressional: string
          county: string
          id: string
          name: string
          pctid_txt: string
          state_house: string
          state_senate: string
        }[]
      }
      make_phone_bank_code: {
        Args: { bank: string; hours: number }
        Returns: string
      }
      make_turf_code: {
        Args: { hours: number; target_turf_id: string }
        Returns: undefined
      }
      make_van_export: { Args: { step?: number }; Returns: Json }
      mark_outing: {
        Args: { change: string; outing_id: string; target_event_id: string }
        Returns: undefined
      }
      mark_replies_read: { Args: { reply_id: string }; Returns: undefined }
      mark_reply_as_stop: { Args: { reply_id: string }; Returns: undefined }
      mark_second_look: {
        Args: {
          of_day: string
          of_kind: string
          seen?: number
          target_user_id: string
        }
        Returns: undefined
      }
      mark_van_export_saved: { Args: { export_id: string }; Returns: undefined }
      mark_voters: {
        Args: { ids: string[]; marking_id: number }
        Returns: Json
      }
      match_precinct_label: {
        Args: { label_id: number; precinct_id?: string }
        Returns: undefined
      }
      merge_contacts: {
        Args: { kept_id: string; merged_id: string; taken?: string[] }
        Returns: undefined
      }
      move_rsvp: {
        Args: {
          over_capacity?: boolean
          rsvp_id: string
          target_shift_id: string
        }
        Returns: string
      }
      my_phone_banks: { Args: never; Returns: Json }
      open_launch_early: {
        Args: { target_event_id: string }
        Returns: undefined
      }
      order_quizzes: { Args: { ids: string[] }; Returns: undefined }
      pause_supporter_mail: { Args: { paused: boolean }; Returns: undefined }
      preview_erasure: {
        Args: { addresses?: string[]; record_ids?: string[] }
        Returns: Json
      }
      preview_people_import: { Args: { rows: Json }; Returns: string[] }
      preview_precinct_invites: {
        Args: { precinct_ids: string[]; target_status?: string }
        Returns: {
          contacts: number
          reason: string
        }[]
      }
      preview_voters: { Args: { voters: Json }; Returns: Json }
      print_launch_turfs: {
        Args: { target_event_id: string; turf_ids: string[] }
        Returns: Json
      }
      print_turf: { Args: { target_turf_id: string }; Returns: Json }
      publish_geography: {
        Args: {
          map: Json
          precincts: Json
          ring_count: number
          zip_codes: Json
        }
        Returns: Json
      }
      queue_announcement: {
        Args: {
          content: Json
          kind: string
          recipients: string[]
          sender: string
        }
        Returns: number
      }
      queue_welcome: { Args: { sender: string }; Returns: number }
      reactivate_user: { Args: { target_user_id: string }; Returns: undefined }
      recall_geocode: { Args: { address_hash: string }; Returns: Json }
      receive_text: {
        Args: {
          asks_for_more?: boolean
          attachments?: number
          body: string
          confirmation?: string
          event_id: string
          meaning: string
          phone: string
        }
        Returns: string
      }
      recognize_device: { Args: { device_key: string }; Returns: boolean }
      record_blocked_number: {
        Args: { event_id: string; phone: string }
        Returns: undefined
      }
      record_contact_homes: { Args: { homes: Json }; Returns: undefined }
      record_delivery: {
        Args: {
          is_in_doubt?: boolean
          message_id: string
          outcome: string
          retry_after_seconds?: number
          why?: string
        }
        Returns: undefined
      }
      record_door_positions: { Args: { answers: Json }; Returns: undefined }
      record_email_event: {
        Args: {
          event: string
          event_id: string
          message_id?: string
          recipient: string
        }
        Returns: undefined
      }
      record_errand_result: {
        Args: { errand_id: string; result: string; result_id: string }
        Returns: undefined
      }
      record_mail_usage: { Args: { used_today?: number }; Returns: undefined }
      record_matches: {
        Args: { tickets: number[]; verdicts: Json }
        Returns: undefined
      }
      record_opt_outs: {
        Args: { reason?: string; record_id: string; ways: Json }
        Returns: undefined
      }
      record_stop_reply: { Args: { number: string }; Returns: Json }
      record_support: {
        Args: { record_id: string; report_id: string; support: number }
        Returns: undefined
      }
      record_text_status: {
        Args: {
          attempt?: number
          fate: string
          message_id: string
          why?: string
        }
        Returns: undefined
      }
      refresh_phone_banks: { Args: never; Returns: boolean }
      remove_article: { Args: { article_id: string }; Returns: undefined }
      remove_bank_caller: {
        Args: { bank: string; caller: string }
        Returns: undefined
      }
      remove_polling_places: { Args: never; Returns: undefined }
      remove_rsvp: { Args: { rsvp_id: string }; Returns: undefined }
      remove_tag: {
        Args: { record_id: string; tag: string }
        Returns: undefined
      }
      rename_turf: {
        Args: { label: string; target_turf_id: string }
        Returns: undefined
      }
      reopen_pair: {
        Args: { joined?: string[]; one_id: string; other_id: string }
        Returns: undefined
      }
      reopen_phone_bank: { Args: { bank: string }; Returns: undefined }
      replace_launch_code: {
        Args: { target_event_id: string }
        Returns: undefined
      }
      resend_verification: { Args: never; Returns: undefined }
      resume_mail_after_restore: { Args: never; Returns: boolean }
      resume_sending: { Args: { channel: string }; Returns: boolean }
      return_call_sheet: { Args: { sheet_id: string }; Returns: undefined }
      revoke_captain: {
        Args: {
          target_county?: string
          target_precinct_id?: string
          target_user_id: string
        }
        Returns: undefined
      }
      revoke_team_invitation: {
        Args: { invitation_id: string }
        Returns: undefined
      }
      save_article: {
        Args: {
          article_id: string
          featured_quote: string
          publication_name: string
          published_date?: string
          seen?: Json
          title: string
          url: string
        }
        Returns: undefined
      }
      save_county_auditors: { Args: { auditors: Json }; Returns: undefined }
      save_event: {
        Args: { based_on?: string; plan: Json; with_later?: boolean }
        Returns: string
      }
      save_list: {
        Args: { filter: Json; list_id: string; name: string; seen?: Json }
        Returns: undefined
      }
      save_phone_bank: { Args: { bank: Json }; Returns: undefined }
      save_quiz: {
        Args: {
          content: Json
          edit: string
          publish?: boolean
          quiz: string
          seen?: string
        }
        Returns: undefined
      }
      save_round: {
        Args: {
          other_precinct_ids?: string[]
          round_criteria?: Json
          round_name: string
          round_script?: string
          target_list_id?: string
          target_precinct_id?: string
          target_round_id: string
        }
        Returns: undefined
      }
      save_script: {
        Args: {
          content: Json
          named_script_id?: string
          script_name?: string
          seen: number
        }
        Returns: number
      }
      save_voting_dates: {
        Args: { dates: Json; election_day: string }
        Returns: undefined
      }
      save_voting_texts: { Args: { texts: Json }; Returns: undefined }
      save_weekly_goals: {
        Args: {
          from_week: string
          goals: Json
          organizer_id?: string
          seen: Json
        }
        Returns: undefined
      }
      save_win_number: { Args: { plan: Json; seen: Json }; Returns: undefined }
      search_contacts: {
        Args: {
          in_precinct?: string
          search?: string
          skip?: number
          take?: number
          with_owner?: string
          with_status?: string
        }
        Returns: Json
      }
      search_people: { Args: { search: string; take?: number }; Returns: Json }
      search_profiles: {
        Args: { words: string[] }
        Returns: {
          email: string
          email_verified: boolean
          first_name: string
          last_name: string
          user_id: string
        }[]
      }
      send_announcement: {
        Args: {
          announcement_id: string
          content?: string
          event_id?: string
          list_id?: string
          subject: string
          text_content?: string
        }
        Returns: number
      }
      send_member_rsvp: { Args: { shift_ids: string[] }; Returns: string }
      send_rsvp: {
        Args: {
          corrects?: string[]
          email?: string
          email_consent?: string
          key: string
          name: string
          phone?: string
          shift_ids: string[]
          sms_consent?: string
          website?: string
        }
        Returns: Json
      }
      send_sign_in_code: { Args: never; Returns: undefined }
      separate_events: { Args: { kept_event_id: string }; Returns: undefined }
      session_needs_code: {
        Args: { target_session_id?: string; target_user_id: string }
        Returns: boolean
      }
      set_election_day: { Args: { day: string }; Returns: undefined }
      set_launch: {
        Args: { closed?: boolean; in_pairs?: boolean; target_event_id: string }
        Returns: undefined
      }
      set_message_preferences: {
        Args: {
          email_updates: boolean
          email_wording: string
          phone?: string
          text_updates: boolean
          text_wording: string
        }
        Returns: Json
      }
      set_nightly_report: { Args: { wanted: boolean }; Returns: undefined }
      set_opt_out: {
        Args: { is_opted_out: boolean; token: string }
        Returns: boolean
      }
      set_organizer: {
        Args: {
          can_export?: boolean
          can_write?: boolean
          counties: string[]
          target_user_id: string
        }
        Returns: undefined
      }
      set_quiz_published: {
        Args: { is_published: boolean; quiz: string }
        Returns: undefined
      }
      set_user_role: {
        Args: { new_role: string; target_user_id: string }
        Returns: undefined
      }
      settle_ballots: { Args: never; Returns: number }
      settle_held_visits: {
        Args: { accept: boolean; seen: number; volunteer_id?: string }
        Returns: number
      }
      settle_waiting_work: {
        Args: { accept: boolean; seen: number; volunteer_id?: string }
        Returns: number
      }
      share_quiz: {
        Args: {
          email: string
          inviter: string
          name: string
          quiz: string
          words: string
        }
        Returns: Json
      }
      stage_geography: {
        Args: { map_id: string; rings: Json }
        Returns: undefined
      }
      start_bulk_send: {
        Args: {
          for_campaign?: string
          precinct_ids: string[]
          send_id: string
          sender: string
          step?: number
          target_status: string
          words: string
        }
        Returns: Json
      }
      start_list_export: {
        Args: {
          export_id: string
          filter: Json
          layout: string
          list_name?: string
          page_size?: number
          step?: number
        }
        Returns: Json
      }
      start_marking: {
        Args: {
          as_of?: string
          election_day?: string
          file_name: string
          has_standings?: boolean
          id_kind?: string
          tag?: string
          will_finish?: boolean
        }
        Returns: number
      }
      start_people_import: {
        Args: {
          consent?: Json
          file_name: string
          fingerprint: string
          row_count: number
          tag?: string
        }
        Returns: Json
      }
      start_voter_departure: {
        Args: { cancelled: number; file_count?: number; missing: Json }
        Returns: number
      }
      start_voter_import: {
        Args: {
          file_name: string
          fingerprint: string
          headers: string[]
          mapping: Json
        }
        Returns: Json
      }
      stop_announcement: {
        Args: { announcement_id: string }
        Returns: undefined
      }
      stop_nightly_report: { Args: { token: string }; Returns: boolean }
      store_ballots: {
        Args: { ballots: Json; marking_id: number }
        Returns: Json
      }
      store_lead: { Args: { has_key: boolean; lead: Json }; Returns: undefined }
      subscribe_again: {
        Args: { token: string; wording: string }
        Returns: string
      }
      switch_mail_on: { Args: never; Returns: boolean }
      sync_keys: { Args: { labels?: string[] }; Returns: Json }
      sync_pull: {
        Args: {
          afresh?: string[]
          cursor?: Json
          device?: string
          page_size?: number
          tables: string[]
        }
        Returns: Json
      }
      sync_push: {
        Args: { generation?: string; mutations: Json; shapes?: Json }
        Returns: Json
      }
      tag_list: {
        Args: {
          after?: string
          is_removing?: boolean
          list_id: string
          step?: number
          tag: string
        }
        Returns: Json
      }
      take_back_call_sheet: { Args: { sheet_id: string }; Returns: undefined }
      take_back_marking: { Args: { marking_id: number }; Returns: Json }
      take_back_people_import: {
        Args: { import_id: string; withdraw_opt_outs?: boolean }
        Returns: Json
      }
      take_back_voter_departure: {
        Args: { departure_id: number }
        Returns: number
      }
      take_call_sheet: {
        Args: { bank: string; sheet_id: string }
        Returns: Json
      }
      take_turf: { Args: { code: string }; Returns: Json }
      tally_question: {
        Args: { wording: string }
        Returns: {
          choice: string
          people: number
        }[]
      }
      tally_script: {
        Args: { script: string }
        Returns: {
          answers: number
          choice: number
          question: number
        }[]
      }
      tie_turfs: {
        Args: { target_event_id: string; turf_ids: string[] }
        Returns: undefined
      }
      unassign_turf: {
        Args: { target_turf_id: string; target_user_id: string }
        Returns: undefined
      }
      undo_errand_result: { Args: { result_id: string }; Returns: undefined }
      unfreeze_list: { Args: { list_id: string }; Returns: undefined }
      unlink_records: {
        Args: { are_different?: boolean; record_ids: string[] }
        Returns: string
      }
      untie_turf: {
        Args: { target_event_id: string; target_turf_id: string }
        Returns: undefined
      }
      update_inbox_item: {
        Args: { changes: Json; item_form: string; item_id: string }
        Returns: undefined
      }
      user_can: {
        Args: { permission: string; precinct?: string; target_user_id: string }
        Returns: boolean
      }
      user_counties: {
        Args: { permission: string; target_user_id: string }
        Returns: string[]
      }
      validate_invitation: { Args: { invitation_code: string }; Returns: Json }
      verify_email_code: { Args: { code: string }; Returns: string }
      verify_email_link: {
        Args: { is_pressed?: boolean; token: string }
        Returns: string
      }
      vouch_at_launch: {
        Args: {
          pass: number
          target_event_id: string
          target_guest_id?: string
          target_user_id: string
        }
        Returns: string
      }
      withdraw_forms: { Args: { keys: string[] }; Returns: Json }
      withdraw_friend: {
        Args: { target_contact_id: string }
        Returns: undefined
      }
      withdraw_phone_bank_code: { Args: { bank: string }; Returns: undefined }
      withdraw_turf_code: {
        Args: { target_turf_id: string }
        Returns: undefined
      }
      write_nightly_report: { Args: { message_id: string }; Returns: Json }
    }
    Enums: {
      [_ in never]: never
    }
    CompositeTypes: {
      [_ in never]: never
    }
  }
}

type DatabaseWithoutInternals = Omit<Database, "__InternalSupabase">

type DefaultSchema = DatabaseWithoutInternals[Extract<keyof Database, "public">]

export type Tables<
  DefaultSchemaTableNameOrOptions extends
    | keyof (DefaultSchema["Tables"] & DefaultSchema["Views"])
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"] &
        DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"])
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"] &
      DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"])[TableName] extends {
      Row: infer R
    }
    ? R
    : never
  : DefaultSchemaTableNameOrOptions extends keyof (DefaultSchema["Tables"] &
        DefaultSchema["Views"])
    ? (DefaultSchema["Tables"] &
        DefaultSchema["Views"])[DefaultSchemaTableNameOrOptions] extends {
        Row: infer R
      }
      ? R
      : never
    : never

export type TablesInsert<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
      Insert: infer I
    }
    ? I
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
    ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
        Insert: infer I
      }
      ? I
      : never
    : never

export type TablesUpdate<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
      Update: infer U
    }
    ? U
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
    ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
        Update: infer U
      }
      ? U
      : never
    : never

export type Enums<
  DefaultSchemaEnumNameOrOptions extends
    | keyof DefaultSchema["Enums"]
    | { schema: keyof DatabaseWithoutInternals },
  EnumName extends (DefaultSchemaEnumNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"]
    : never) = never,
> = DefaultSchemaEnumNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"][EnumName]
  : DefaultSchemaEnumNameOrOptions extends keyof DefaultSchema["Enums"]
    ? DefaultSchema["Enums"][DefaultSchemaEnumNameOrOptions]
    : never

export type CompositeTypes<
  PublicCompositeTypeNameOrOptions extends
    | keyof DefaultSchema["CompositeTypes"]
    | { schema: keyof DatabaseWithoutInternals },
  CompositeTypeName extends (PublicCompositeTypeNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"]
    : never) = never,
> = PublicCompositeTypeNameOrOptions extends {
  schema: keyof DatabaseWithoutInternals
}
  ? DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"][CompositeTypeName]
  : PublicCompositeTypeNameOrOptions extends keyof DefaultSchema["CompositeTypes"]
    ? DefaultSchema["CompositeTypes"][PublicCompositeTypeNameOrOptions]
    : never

export const Constants = {
  public: {
    Enums: {},
  },
} as const
