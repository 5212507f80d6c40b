# Kubernetes objects that make a cloud load balancer, and the controller that deletes it.

roles:
  load-balancer-controller:
    summary: The AWS Load Balancer Controller
    members:
      - {type: helm_release, where: facts.chart == 'aws-load-balancer-controller'}

  load-balancer-consumer:
    summary: Asks for a load balancer from the AWS Load Balancer Controller by name
    members:
      - role: in-cluster
        where:
          any:
            - facts.ingresses[?class == 'alb']
            - facts.load_balancer_services[?class == 'service.k8s.aws/nlb']
            - >-
              facts.load_balancer_services[?!is_set(class) && contains(['external', 'nlb-ip'],
              annotations."service.beta.kubernetes.io/aws-load-balancer-type")]
            - facts.manifests[?kind == 'TargetGroupBinding']
      - role: in-cluster
        as: gateway
        where:
          - facts.manifests[?kind == 'Gateway']
          - exists:
              role: in-cluster
              where: >-
                same(gateway.facts.manifests[*].spec.gatewayClassName,
                facts.manifests[?kind == 'GatewayClass' && starts_with(spec.controllerName, 'gateway.k8s.aws/')].metadata.name)

  load-balancer-service:
    summary: A Service of type LoadBalancer without a class, which goes to whoever claims it
    members:
      - role: in-cluster
        where: facts.load_balancer_services[?!is_set(class)]

  load-balancer-sweeper:
    summary: A hook that deletes Ingresses or Services itself
    members:
      - where: runs(@, 'kubectl\b.*\bdelete\b.*\b(ing|ingress(es)?|svc|services?)\b')

facts:
  services:
    summary: The Services that a resource makes, as {type, enabled, class, annotations}
    cases:
      - type: [kubernetes_service, kubernetes_service_v1]
        value: "[{type: args.spec.type, class: args.spec.load_balancer_class, annotations: args.metadata.annotations}]"
      - role: in-cluster
        where: type != 'helm_release' || certainly(facts.chart == 'raw')
        value: >-
          facts.manifests[?kind == 'Service' && apiVersion == 'v1']
          .{type: spec.type, class: spec.loadBalancerClass, annotations: metadata.annotations}
      - type: helm_release
        where: certainly(contains(['ingress-nginx', 'nginx-ingress', 'haproxy-ingress'], facts.chart))
        value: >-
          [not_null(facts.chart_values.controller.service, `{}`)] | [
            [?external.enabled != `false`] | map(&chart_service(@, 'LoadBalancer'), @),
            [?enabled != `false` && internal.enabled] | map(&chart_service(internal, not_null(type, 'LoadBalancer')), @)
          ][]
      - type: helm_release
        where: >-
          certainly(contains(['traefik', 'nginx-ingress-controller', 'emissary-ingress', 'ambassador'], facts.chart)
          || facts.chart == 'gateway' && matches(concat(not_null(args.repository, ''), args.chart), 'istio'))
        value: "[chart_service(facts.chart_values.service, 'LoadBalancer')]"
      - type: helm_release
        where: certainly(facts.chart == 'kong')
        value: "[chart_service(facts.chart_values.proxy, 'LoadBalancer')]"
      - type: helm_release
        value: >-
          [map(&chart_service(value, `null`), walk(facts.chart_values)[?matches(key, '(?i)service$')]),
           facts.chart_documents[?matches(@, '(?m)^  type: *LoadBalancer')]
           .{type: 'LoadBalancer', class: capture(@, 'loadBalancerClass: *([\w./-]+)')}][]

  load_balancer_services:
    summary: The Services of type LoadBalancer that a resource makes
    cases:
      - role: in-cluster
        value: facts.services[?type == 'LoadBalancer' && enabled != `false`]

  ingresses:
    summary: The Ingresses that a resource makes, as {class, annotations}
    cases:
      - type: [kubernetes_ingress, kubernetes_ingress_v1]
        value: "[ingress(args.spec.ingress_class_name, args.metadata.annotations)]"
      - role: in-cluster
        where: type != 'helm_release' || certainly(facts.chart == 'raw')
        value: map(&ingress(spec.ingressClassName, metadata.annotations), facts.manifests[?kind == 'Ingress'])
      - type: helm_release
        value: >-
          [map(&ingress(not_null(value.className, value.ingressClassName), value.annotations),
           walk(facts.chart_values)[?matches(key, '(?i)ingress$') && value.enabled]),
           facts.chart_documents[?matches(@, '(?m)^kind: *Ingress *$')]
           .{class: capture(@, '(?:ingressClassName|ingress\.class"?): *["\x27]?([\w-]+)')}][]

functions:
  chart_service:
    summary: A Service from the part of a chart's values that describes it
    parameters: [values, default_type]
    value: >-
      {type: not_null(values.spec.type, values.type, default_type), enabled: values.enabled,
       class: not_null(values.loadBalancerClass, values.spec.loadBalancerClass), annotations: values.annotations}

  ingress:
    summary: An Ingress, whose class may be in the older annotation
    parameters: [class_name, annotations]
    value: >-
      {class: not_null(class_name, annotations."kubernetes.io/ingress.class"), annotations: annotations}

  claims_services:
    summary: Whether the controller's webhook takes over Services that have no class
    parameters: [controller]
    value: >-
      !certainly(version_certainly(controller.args.version, '< 1.5.0')
      || controller.facts.chart_values.enableServiceMutatorWebhook == `false`)

  serves:
    summary: Whether a load balancer controller is the one that has to delete an object's load balancer
    parameters: [controller, object]
    value: >-
      controller != object && same_cluster(controller, object) && (has_role(object, 'load-balancer-consumer')
      || has_role(object, 'load-balancer-service') && claims_services(controller))
