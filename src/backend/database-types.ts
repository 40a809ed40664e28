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
      contact_consents: {
        Row: {
          address: string
          channel: string
          contact_id: string
          given_at: string
          given_where: string
          granted: boolean
          id: number
          recorded_by: string | null
          wording: string
        }
        Insert: {
          address: string
          channel: string
          contact_id: string
          given_at?: string
          given_where: string
          granted: boolean
          id?: never
          recorded_by?: string | null
          wording: string
        }
        Update: {
          address?: string
          channel?: string
          contact_id?: string
          given_at?: string
          given_where?: string
          granted?: boolean
          id?: never
          recorded_by?: string | null
          wording?: string
        }
        Relationships: [
          {
            foreignKeyName: "contact_consents_contact_id_fkey"
            columns: ["contact_id"]
            isOneToOne: false
            referencedRelation: "supporter_contacts"
            referencedColumns: ["id"]
          },
          {
            foreignKeyName: "contact_consents_recorded_by_fkey"
            columns: ["recorded_by"]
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
      events: {
        Row: {
          created_at: string
          created_by: string | null
          ends_on: string
          event_type: string
          id: string
          location: string
          precinct_id: string | null
          starts_on: string
          sync_stamp: unknown
        }
        Insert: {
          created_at?: string
          created_by?: string | null
          ends_on: string
          event_type: string
          id?: string
          location: string
          precinct_id?: string | null
          starts_on: string
          sync_stamp?: unknown
        }
        Update: {
          created_at?: string
          created_by?: string | null
          ends_on?: string
          event_type?: string
          id?: string
          location?: string
          precinct_id?: string | null
          starts_on?: string
          sync_stamp?: unknown
        }
        Relationships: [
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
          first_name: string
          last_name: string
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
          first_name?: string
          last_name?: string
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
          first_name?: string
          last_name?: string
          role?: string
          sync_stamp?: unknown
          user_id?: string
          verification_reminder_count?: number
        }
        Relationships: []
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
          engagement_level: string
          event_id: string | null
          id: string
          invitation_token: string | null
          invited_at: string | null
          is_personal: boolean
          last_reminded_at: string | null
          notes: string | null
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
          engagement_level?: string
          event_id?: string | null
          id?: string
          invitation_token?: string | null
          invited_at?: string | null
          is_personal?: boolean
          last_reminded_at?: string | null
          notes?: string | null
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
          engagement_level?: string
          event_id?: string | null
          id?: string
          invitation_token?: string | null
          invited_at?: string | null
          is_personal?: boolean
          last_reminded_at?: string | null
          notes?: string | null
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
    }
    Views: {
      [_ in never]: never
    }
    Functions: {
      sync_pull: {
        Args: { cursor?: Json; page_size?: number; tables: string[] }
        Returns: Json
      }
      sync_push: { Args: { mutations: Json }; Returns: Json }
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
