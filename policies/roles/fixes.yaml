# What a fix has to know about providers, whichever policy declares it.

facts:
  protections:
    summary: Arguments that keep a resource or its data, as {argument, refuses}. No fix lifts one on what a teardown keeps
    cases:
      - value: >-
          [rows('guards', @), rows('forgetting', @)[?argument].{argument: argument, refuses: forgets},
          rows('containers', @)[?argument].{argument: argument, refuses: `false`}, `[
            {"argument": "deletion_protection", "refuses": true}, {"argument": "deletion_protection_enabled", "refuses": true},
            {"argument": "disable_api_termination", "refuses": true}, {"argument": "deletion_policy", "refuses": "PREVENT"},
            {"argument": "force_destroy", "refuses": false}, {"argument": "force_delete", "refuses": false},
            {"argument": "delete_contents_on_destroy", "refuses": false}, {"argument": "skip_destroy", "refuses": true},
            {"argument": "skip_final_snapshot", "refuses": false}, {"argument": "recovery_window_in_days", "refuses": 30}
          ]`][]

  identifying_attributes:
    summary: Attributes that a provider computes and an update in place leaves known, so that their readers are not replaced
    cases:
      - value: "['id', 'arn', 'name', 'namespace', 'project', 'self_link']"

  stored_only_with_a_change:
    summary: Arguments for which the provider plans no update, so that they reach the state only with another change
    cases:
      - type: ["aws_*", "azuread_*", "azurerm_*", "google_*", "kubernetes_*", "oci_*"]
        value: "['timeouts']"

  behaviour_settings:
    summary: Settings of a provider that do not choose its account, its region or any value, so that a fix to one can be safe
    cases:
      - block: provider
        value: "['features']"
