// Stops with a message when a module is given illegal parameters.
module require #(
  parameter bit Holds   = 1'b1,
  parameter     Message = "illegal parameters"
);

  // The tools have no one way to print a parameter while they elaborate.
  if (!Holds) begin : g_illegal
`ifdef __ICARUS__
    initial $fatal(1, "%s", Message);
`else
`ifdef YOSYS
    $error(Message);
`else
    $error("%s", Message);
`endif
`endif
  end

endmodule
