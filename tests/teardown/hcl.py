"""Short ways to write the blocks that teardown tests need."""

PROTECT = "lifecycle { prevent_destroy = true }"


def block(header, *lines):
    return header + " {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def resource(address, *lines):
    return block('resource "{}" "{}"'.format(*address.split(".")), *lines)


def protected(address, *lines):
    return resource(address, *lines, PROTECT)


def data(address, *lines):
    return block('data "{}" "{}"'.format(*address.split(".")), *lines)


def backend(kind, *lines):
    return block("terraform", block(f'backend "{kind}"', *lines))


def reads(root):
    return data(
        f"terraform_remote_state.{root}", 'backend = "local"', f'config = {{ path = "../{root}/terraform.tfstate" }}'
    )


FREE = resource("terraform_data.free")
