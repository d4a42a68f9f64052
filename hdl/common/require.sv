// Stops elaboration when a module is given illegal parameters.
module require #(
  parameter bit Holds = 1'b1
);

  if (!Holds) begin : g_illegal
    $error("illegal parameters in the module that contains this check");
  end

endmodule
