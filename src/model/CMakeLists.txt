fowl_add_layer(model)
